import { callC } from "../wasm.js";
import { type Calls, whole64 } from "./calls.js";
import { Game } from "./game.js";
import type { Level, LevelSource } from "./types.js";

/** What a running game needs. Every call is synchronous, so give a search a budget, or run it in a worker. */
export class Runtime {
  /** @internal */
  constructor(protected readonly calls: Calls) {}

  get version(): string {
    const { engine } = this.calls;
    return engine.UTF8ToString(callC(engine, "version"));
  }

  /** One of the layout's vetted `deal_seeds`, or its own `map_seed`. If it has neither, any seed, whose deal may be dead. */
  pickSeed(layout: LevelSource, random: number = Math.floor(Math.random() * 2 ** 53)): string {
    const { calls } = this;
    return calls.withLayout(
      layout,
      (handle) => calls.call("layout_pick_seed", handle, whole64("random", random)).text,
    );
  }

  /** The level that a seed such as "1,2,3,4" deals. A level that has all its kinds stays as it is. */
  deal(layout: LevelSource, seed: string = this.pickSeed(layout)): Level {
    const { calls } = this;
    const dealt = calls.withLayout(layout, (handle) => calls.make("layout_deal", handle, String(seed)));
    calls.free("level", dealt.handle);
    return JSON.parse(dealt.text);
  }

  /** A layout must be dealt first. */
  start(level: LevelSource): Game {
    const { calls } = this;
    return new Game(calls, calls.withLevel(level, (handle) => calls.make("game_new", handle)).handle);
  }
}
