// The two dealers of stack and link layouts, as docs/dealing.md gives them. It needs no library, nor BigInt.
//   const game = startGame(deal(layout, pickSeed(layout)));
import { BLANK, cellsOf, type GroupLevel, type KindCount, type LinkLevel, type StackLevel } from "./levels";

// One of the layout's listed seeds, which are proved solvable, or a random one if it lists none.
export function pickSeed(layout: GroupLevel, random = Math.random): string {
  const listed = layout.deal_seeds ?? [];
  return listed.length > 0 ? listed[Math.floor(random() * listed.length)] : randomSeed(random);
}

// Its deal may be dead.
export function randomSeed(random = Math.random): string {
  return [0, 1, 2, 3].map(() => Math.floor(random() * 2 ** 32)).join(",");
}

// Returns a new level, and leaves the layout as it is for the next attempt.
export function deal<L extends GroupLevel>(layout: L, seed: string): L {
  const board =
    layout.game === "stack" ? { tiles: dealtTiles(layout, seed) } : { grid: dealtGrid(layout, seed) };
  return { ...layout, ...board, deck: undefined, dealer: undefined, deal_seeds: undefined };
}

function dealtTiles(layout: StackLevel, seed: string): StackLevel["tiles"] {
  const tiles = layout.tiles.map((tile) => ({ ...tile }));
  const blanks = tiles.map((_, index) => index).filter((index) => tiles[index].kind === BLANK);
  if (layout.dealer?.window) blanks.sort((i, j) => tiles[j].layer - tiles[i].layer || i - j);
  kindsFor(layout, layout.rules.match, blanks.length, seed).forEach((kind, place) => {
    tiles[blanks[place]].kind = kind;
  });
  return tiles;
}

function dealtGrid(layout: LinkLevel, seed: string): string[] {
  const rows = cellsOf(layout);
  const blanks = rows.reduce((sum, row) => sum + row.filter((cell) => cell === BLANK).length, 0);
  const kinds = kindsFor(layout, 2, blanks, seed);
  let place = 0;
  return rows.map((row) => row.map((cell) => (cell === BLANK ? kinds[place++] : cell)).join(" "));
}

function kindsFor(layout: GroupLevel, group: number, blanks: number, seed: string): string[] {
  const deck = layout.deck ?? [];
  const held = deck.reduce((sum, { count }) => sum + count, 0);
  if (held !== blanks) throw new Error(`the deck holds ${held} tiles, but the layout has ${blanks} to deal`);
  const draws = new Draws(seed);
  return layout.dealer?.window ? windowed(deck, group, layout.dealer.window, draws) : shuffled(deck, draws);
}

function spelledOut(counts: KindCount[]): string[] {
  const kinds: string[] = [];
  for (const { kind, count } of counts) for (let i = 0; i < count; i++) kinds.push(kind);
  return kinds;
}

function shuffled(deck: KindCount[], draws: Draws): string[] {
  return draws.shuffle(spelledOut(deck)).reverse();
}

function windowed(deck: KindCount[], group: number, window: number, draws: Draws): string[] {
  const groups: KindCount[] = [];
  for (const { kind, count } of deck)
    for (let left = count; left > 0; left -= group) groups.push({ kind, count: Math.min(left, group) });
  const kinds = spelledOut(draws.shuffle(groups));
  for (let place = 0; place < kinds.length; place++)
    swap(kinds, place, place + draws.below(Math.min(window, kinds.length - place)));
  return kinds;
}

function swap<T>(items: T[], i: number, j: number): void {
  [items[i], items[j]] = [items[j], items[i]];
}

// Each of the two 64-bit numbers is kept as its high and its low 32 bits.
class Draws {
  private words: number[];

  constructor(seed: string) {
    this.words = seed.split(",").map((part) => (/^\s*\d+\s*$/.test(part) ? Number(part) : Number.NaN));
    if (this.words.length !== 4 || !this.words.every((word) => word < 2 ** 32))
      throw new Error(`a deal seed is four numbers from 0 to 4294967295, not '${seed}'`);
    this.next();
  }

  below(count: number): number {
    return Math.floor(this.next() * count);
  }

  shuffle<T>(items: T[]): T[] {
    for (let i = items.length - 1; i >= 0; i--) swap(items, i, this.below(i + 1));
    return items;
  }

  private next(): number {
    const [aHigh, aLow, bHigh, bLow] = this.words;
    const low = aLow + bLow;
    const high = (aHigh + bHigh + (low >= 2 ** 32 ? 1 : 0)) >>> 0;
    const xHigh = aHigh ^ ((aHigh << 23) | (aLow >>> 9));
    const xLow = aLow ^ (aLow << 23);
    this.words = [
      bHigh,
      bLow,
      (xHigh ^ bHigh ^ (xHigh >>> 18) ^ (bHigh >>> 5)) >>> 0,
      (xLow ^ bLow ^ ((xLow >>> 18) | (xHigh << 14)) ^ ((bLow >>> 5) | (bHigh << 27))) >>> 0,
    ];
    return high / 2 ** 32 + (low >>> 12) / 2 ** 52;
  }
}
