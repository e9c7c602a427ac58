import { type Calls, codes, decided, TileproofError, whole64 } from "./calls.js";
import type { Board, Budget, Decided, Level } from "./types.js";

const unreachable =
  typeof FinalizationRegistry === "undefined"
    ? undefined
    : new FinalizationRegistry<() => void>((free) => free());

/** Apart from the constructor, so that it holds nothing of the game. */
const freeing = (calls: Calls, handle: number) => () => calls.free("game", handle);

/** A game in progress, from `start`. */
export class Game {
  /** @internal */
  constructor(
    private readonly calls: Calls,
    private own: number,
  ) {
    unreachable?.register(this, freeing(calls, own), this);
  }

  /** An illegal move changes nothing. */
  play(move: string): { isLegal: true } | { isLegal: false; reason: string } {
    const { code, text } = this.calls.call("game_play", this.handle, String(move));
    return code === codes.ok ? { isLegal: true } : { isLegal: false, reason: text };
  }

  /** Takes back the last move, and any reshuffle since. Says whether there was one. */
  undo(): boolean {
    return this.calls.call("game_undo", this.handle).code === codes.ok;
  }

  board(): Board {
    return JSON.parse(this.calls.call("game_board", this.handle).text);
  }

  /** Whether the game is lost as it stands, as when no link pair can be joined. It does not search: `hint` looks ahead. */
  isDeadLocked(): boolean {
    return this.board().state === "lost";
  }

  /** A move after which the game can still be won, or none if it is won. `unsolvable` proves that none is left without a reshuffle. */
  hint(budget: Budget = {}): Decided<{ move?: string }> {
    const reply = this.calls.within(budget, (control) => this.calls.call("game_hint", this.handle, control));
    return decided(reply, (move) => (move ? { move } : {}));
  }

  /** For link. Rearranges the tiles into a board that is proved solvable, unless the level's reshuffles are used up. */
  reshuffle(seed: number, budget: Budget = {}): Decided<{ level: Level }> {
    const reply = this.calls.within(budget, (control) =>
      this.calls.call("game_reshuffle", this.handle, whole64("seed", seed), control),
    );
    return decided(reply, (text) => ({ level: JSON.parse(text) }));
  }

  /** Gives its memory back now, which otherwise waits for the garbage collector. */
  free(): void {
    unreachable?.unregister(this);
    this.calls.free("game", this.own);
    this.own = 0;
  }

  private get handle(): number {
    if (this.own === 0) throw new TileproofError("this game has been freed");
    return this.own;
  }
}
