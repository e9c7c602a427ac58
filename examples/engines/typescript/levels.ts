// Exported levels, and the rules of stack and link as docs/levels.md and docs/blockers.md give them. It needs no library.

interface Common {
  format: 1 | 2; // 2 adds blockers, a dealer, and link's reshuffles and time limit
  name: string;
  solution?: string[]; // `convert --strip` leaves these two out
  difficulty?: { score: number; grade: string };
  mark?: string; // such as "hard"
}

export interface KindCount {
  kind: string;
  count: number;
}

// A stack or link level with blank tiles is a layout, which `deal` in dealing.ts makes playable.
export const BLANK = "?";

interface Dealable {
  deck?: KindCount[];
  dealer?: { window: number }; // or else the uniform shuffle
  deal_seeds?: string[];
}

export interface StackTile {
  x: number;
  y: number;
  layer: number;
  kind: string;
  hidden: boolean;
  covered_by: number[];
  lock?: { hits: number; by: string }; // by "pick", "match", "neighbour" or "side"
  fuse?: number;
}

export interface StackLevel extends Common, Dealable {
  game: "stack";
  rules: { tray: number; match: number; sides?: boolean };
  tile: { width: number; height: number };
  tiles: StackTile[];
  ties?: { first: number; second: number }[];
}

export const UNLIMITED = -1;

export interface Zone {
  top: number;
  left: number;
  bottom: number;
  right: number;
  gravity: string;
}

export interface LinkLevel extends Common, Dealable {
  game: "link";
  rules: {
    turns: number;
    outside: boolean;
    gravity: string;
    reshuffles?: number; // at dead-locks, or UNLIMITED
    time_limit?: number; // in seconds, or 0 for none
  };
  grid: string[];
  frozen?: string[]; // cells, as "row,column"
  stones?: string[];
  zones?: Zone[];
}

export interface Match3Level extends Common {
  game: "match3";
  rules: { moves: number; refill: string; specials: boolean; reshuffle: boolean };
  goal: {
    score: number;
    collect: KindCount[];
    jelly: number;
    locks: number;
    blockers: number;
  };
  grid: string[];
  drops: string[];
  deck?: string[]; // for random tiles
  seed?: string; // for those, and for reshuffles
}

export interface EdgeLevel extends Common {
  game: "edge";
  rules: { players: number; followers: number; fields: boolean; unfinished: boolean; discard: boolean };
  goal: { score: number; closed: boolean };
  // Those that are not in the base set.
  tiles: {
    id: string;
    edges: string;
    cities: string[];
    roads: string[];
    fields: string[];
    pennant: boolean;
    cloister: boolean;
  }[];
  grid: string[];
  deck: string[];
}

export type GroupLevel = StackLevel | LinkLevel;
export type Level = GroupLevel | Match3Level | EdgeLevel;

export function loadLevel(json: string): Level {
  const level = JSON.parse(json);
  const formats = level.game === "stack" || level.game === "link" ? [1, 2] : [1];
  if (!formats.includes(level.format)) throw new Error(`unknown format ${level.format}`);
  if (!["stack", "link", "match3", "edge"].includes(level.game))
    throw new Error(`unknown game ${level.game}`);
  return level;
}

export function cellsOf(level: LinkLevel): string[][] {
  return level.grid.map((row) => row.split(" ").filter((cell) => cell !== ""));
}

export function isLayout(level: GroupLevel): boolean {
  if (level.game === "stack") return level.tiles.some((tile) => tile.kind === BLANK);
  return cellsOf(level).some((row) => row.includes(BLANK));
}

function requireDealt(level: GroupLevel): void {
  if (isLayout(level)) throw new Error(`${level.name} is a layout: deal it first, with deal()`);
}

export interface Game {
  readonly won: boolean;
  play(move: string): boolean; // false if the move is illegal, and then nothing changes
}

export function startGame(level: Level): Game {
  if (level.game === "stack") return new StackGame(level);
  if (level.game === "link") return new LinkGame(level);
  throw new Error(`this file has no rules for ${level.game}`);
}

const TOLERANCE = 1e-7;
const isAbout = (a: number, b: number) => Math.abs(a - b) < TOLERANCE;

export class StackGame implements Game {
  tray: string[] = [];
  readonly hits: number[]; // that each tile's lock still needs
  readonly fuses: number[]; // the moves left on each tile's fuse
  private readonly taken = new Set<number>();
  private hasBurnt = false;

  constructor(readonly level: StackLevel) {
    requireDealt(level);
    this.hits = level.tiles.map((tile) => tile.lock?.hits ?? 0);
    this.fuses = level.tiles.map((tile) => tile.fuse ?? 0);
  }

  get won(): boolean {
    return this.tray.length === 0 && this.taken.size === this.level.tiles.length;
  }

  get lost(): boolean {
    if (this.hasBurnt || this.tray.length >= this.level.rules.tray) return true;
    return !this.won && !this.level.tiles.some((_, index) => this.canTake(index));
  }

  isFree(index: number): boolean {
    return this.isUncovered(index) && this.hits[index] === 0 && !this.isHemmedIn(index);
  }

  // A tied tile needs its partner to be free too.
  canTake(index: number): boolean {
    return this.takenWith(index).every((tile) => this.isFree(tile));
  }

  play(move: string): boolean {
    if (this.lost || !/^\d+$/.test(move) || !this.canTake(Number(move))) return false;
    const tiles = this.takenWith(Number(move));
    const madeMatch = tiles.map((tile) => this.addToTray(tile)).includes(true);
    this.level.tiles.forEach((_, index) => {
      if (!this.isUncovered(index) || tiles.includes(index)) return;
      if (this.hits[index] > 0 && this.isHit(index, tiles, madeMatch)) this.hits[index]--;
      if (this.fuses[index] === 1) this.hasBurnt = true;
      if (this.fuses[index] > 0) this.fuses[index]--;
    });
    for (const tile of tiles) this.taken.add(tile);
    return true;
  }

  private takenWith(index: number): number[] {
    const tie = this.level.ties?.find(({ first, second }) => first === index || second === index);
    return tie ? [tie.first, tie.second] : [index];
  }

  private isUncovered(index: number): boolean {
    const tile = this.level.tiles[index];
    return !!tile && !this.taken.has(index) && tile.covered_by.every((upper) => this.taken.has(upper));
  }

  private isHemmedIn(index: number): boolean {
    const { tiles, tile: size, rules } = this.level;
    const { x, y, layer } = tiles[index];
    const hasTileAt = (across: number) =>
      tiles.some(
        (other, i) =>
          !this.taken.has(i) &&
          other.layer === layer &&
          isAbout(other.x - x, across) &&
          Math.abs(other.y - y) < size.height - TOLERANCE,
      );
    return !!rules.sides && hasTileAt(-size.width) && hasTileAt(size.width);
  }

  private isHit(index: number, taken: number[], madeMatch: boolean): boolean {
    const { tiles, tile: size } = this.level;
    const { x, y, layer, lock } = tiles[index];
    if (lock?.by === "pick") return true;
    if (lock?.by === "match") return madeMatch;
    return taken.some((other) => {
      const [across, down] = [Math.abs(tiles[other].x - x), Math.abs(tiles[other].y - y)];
      const isBeside = isAbout(across, size.width) && isAbout(down, 0);
      const isAboveOrBelow = isAbout(across, 0) && isAbout(down, size.height);
      return tiles[other].layer === layer && (isBeside || (isAboveOrBelow && lock?.by === "neighbour"));
    });
  }

  // Says whether that made a match.
  private addToTray(index: number): boolean {
    const { kind } = this.level.tiles[index];
    this.tray.push(kind);
    const others = this.tray.filter((held) => held !== kind);
    const matches = this.tray.length - others.length === this.level.rules.match;
    if (matches) this.tray = others;
    return matches;
  }
}

const EMPTY = ".";
const WALL = "#";
const isTile = (cell: string) => cell !== EMPTY && cell !== WALL;

export class LinkGame implements Game {
  readonly cells: string[][];
  readonly frozen: Set<string>; // cells, as "row,column"
  readonly stones: Set<string>; // the walls that fall
  private readonly rules: LinkLevel["rules"];
  private readonly zones: Zone[];

  constructor(level: LinkLevel) {
    requireDealt(level);
    this.rules = level.rules;
    this.cells = cellsOf(level);
    this.frozen = new Set(level.frozen);
    this.stones = new Set(level.stones);
    const [bottom, right] = [this.cells.length - 1, this.cells[0].length - 1];
    const whole = { top: 0, left: 0, bottom, right, gravity: level.rules.gravity };
    this.zones = level.zones?.length ? level.zones : [whole];
  }

  get won(): boolean {
    return !this.cells.some((row) => row.some(isTile));
  }

  // The game keeps the count and the clock, and asks here.
  mayReshuffle(used: number): boolean {
    const { reshuffles = 0 } = this.rules;
    return reshuffles === UNLIMITED || used < reshuffles;
  }

  isInTime(seconds: number): boolean {
    return !this.rules.time_limit || seconds <= this.rules.time_limit;
  }

  play(move: string): boolean {
    const [row, col, toRow, toCol] = move.split(/[,-]/).map(Number);
    if (!/^\d+,\d+-\d+,\d+$/.test(move) || !this.canLink(row, col, toRow, toCol)) return false;
    this.take(row, col);
    this.take(toRow, toCol);
    for (const zone of this.zones) if (zone.gravity !== "none") this.fall(zone);
    return true;
  }

  // Each round slides in straight lines from the cells that the round before reached, which costs a turn.
  canLink(row: number, col: number, toRow: number, toCol: number): boolean {
    const kind = this.at(row, col);
    if (!isTile(kind) || kind !== this.at(toRow, toCol) || (row === toRow && col === toCol)) return false;
    if (this.frozen.has(`${row},${col}`) || this.frozen.has(`${toRow},${toCol}`)) return false;
    const seen = new Set<string>();
    let reached = [[row, col]];
    for (let turns = 0; turns <= this.rules.turns && reached.length > 0; turns++) {
      const next: number[][] = [];
      for (const [fromRow, fromCol] of reached) {
        for (let side = 0; side < 4; side++) {
          const [down, right] = [[0, 1, 0, -1][side], [1, 0, -1, 0][side]];
          for (let r = fromRow + down, c = fromCol + right; ; r += down, c += right) {
            if (r === toRow && c === toCol) return true;
            if (this.at(r, c) !== EMPTY) break;
            if (!seen.has(`${r},${c}`)) next.push([r, c]);
            seen.add(`${r},${c}`);
          }
        }
      }
      reached = next;
    }
    return false;
  }

  private at(row: number, col: number): string {
    const inRing = row >= -1 && row <= this.cells.length && col >= -1 && col <= this.cells[0].length;
    return this.cells[row]?.[col] ?? (this.rules.outside && inRing ? EMPTY : WALL);
  }

  private take(row: number, col: number): void {
    this.cells[row][col] = EMPTY;
    for (const step of [-1, 1]) {
      this.frozen.delete(`${row + step},${col}`);
      this.frozen.delete(`${row},${col + step}`);
    }
  }

  // Tiles and stones slide a cell at a time until none can. None crosses the middle of a line whose halves
  // pull apart or together.
  private fall({ top, left, bottom, right, gravity }: Zone): void {
    const vertical = /down|up|vertical/.test(gravity);
    const [first, last] = vertical ? [top, bottom] : [left, right];
    const middle = first + Math.floor((last - first + 1) / 2);
    const pull = (i: number) => {
      if (gravity === "down" || gravity === "right") return 1;
      if (gravity === "up" || gravity === "left") return -1;
      return i < middle === gravity.startsWith("center") ? 1 : -1;
    };
    for (let moved = true; moved; ) {
      moved = false;
      for (let row = top; row <= bottom; row++) {
        for (let col = left; col <= right; col++) {
          const from = vertical ? row : col;
          const to = from + pull(from);
          if (to < first || to > last || pull(to) !== pull(from)) continue;
          if (this.slide(row, col, vertical ? to : row, vertical ? col : to)) moved = true;
        }
      }
    }
  }

  private slide(row: number, col: number, toRow: number, toCol: number): boolean {
    const from = `${row},${col}`;
    const isLoose = this.stones.has(from) || (isTile(this.cells[row][col]) && !this.frozen.has(from));
    if (!isLoose || this.cells[toRow][toCol] !== EMPTY) return false;
    this.cells[toRow][toCol] = this.cells[row][col];
    this.cells[row][col] = EMPTY;
    if (this.stones.delete(from)) this.stones.add(`${toRow},${toCol}`);
    return true;
  }
}
