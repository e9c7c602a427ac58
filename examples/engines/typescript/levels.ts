// Exported levels, and the rules of stack and link as docs/levels.md gives them. It needs no library.

interface Common {
  format: 1 | 2; // 2 adds a dealer, and link's reshuffles and time limit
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

export interface StackLevel extends Common, Dealable {
  game: "stack";
  rules: { tray: number; match: number };
  tile: { width: number; height: number };
  tiles: { x: number; y: number; layer: number; kind: string; hidden: boolean; covered_by: number[] }[];
}

export const UNLIMITED = -1;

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

export class StackGame implements Game {
  tray: string[] = [];
  private readonly taken = new Set<number>();

  constructor(readonly level: StackLevel) {
    requireDealt(level);
  }

  get won(): boolean {
    return this.tray.length === 0 && this.taken.size === this.level.tiles.length;
  }

  get lost(): boolean {
    return this.tray.length >= this.level.rules.tray;
  }

  isFree(index: number): boolean {
    const tile = this.level.tiles[index];
    return !!tile && !this.taken.has(index) && tile.covered_by.every((upper) => this.taken.has(upper));
  }

  play(move: string): boolean {
    const index = Number(move);
    if (this.lost || !/^\d+$/.test(move) || !this.isFree(index)) return false;
    this.taken.add(index);
    const { kind } = this.level.tiles[index];
    this.tray.push(kind);
    const others = this.tray.filter((held) => held !== kind);
    if (this.tray.length - others.length === this.level.rules.match) this.tray = others;
    return true;
  }
}

const EMPTY = ".";
const WALL = "#";
const isTile = (cell: string) => cell !== EMPTY && cell !== WALL;

export class LinkGame implements Game {
  readonly cells: string[][];
  private readonly rules: LinkLevel["rules"];

  constructor(level: LinkLevel) {
    requireDealt(level);
    this.rules = level.rules;
    this.cells = cellsOf(level);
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
    this.cells[row][col] = this.cells[toRow][toCol] = EMPTY;
    if (this.rules.gravity !== "none") this.fall();
    return true;
  }

  // Each round slides in straight lines from the cells that the round before reached, which costs a turn.
  canLink(row: number, col: number, toRow: number, toCol: number): boolean {
    const kind = this.at(row, col);
    if (!isTile(kind) || kind !== this.at(toRow, toCol) || (row === toRow && col === toCol)) return false;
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

  // Tiles slide a cell at a time until none can. None crosses the middle of a line whose halves pull apart
  // or together.
  private fall(): void {
    const { gravity } = this.rules;
    const vertical = /down|up|vertical/.test(gravity);
    const middle = Math.floor((vertical ? this.cells : this.cells[0]).length / 2);
    const pull = (i: number) => {
      if (gravity === "down" || gravity === "right") return 1;
      if (gravity === "up" || gravity === "left") return -1;
      return i < middle === gravity.startsWith("center") ? 1 : -1;
    };
    for (let moved = true; moved; ) {
      moved = false;
      for (let row = 0; row < this.cells.length; row++) {
        for (let col = 0; col < this.cells[row].length; col++) {
          const from = vertical ? row : col;
          const to = from + pull(from);
          const [r, c] = vertical ? [to, col] : [row, to];
          if (!isTile(this.cells[row][col]) || this.cells[r]?.[c] !== EMPTY) continue;
          if (pull(to) !== pull(from)) continue;
          this.cells[r][c] = this.cells[row][col];
          this.cells[row][col] = EMPTY;
          moved = true;
        }
      }
    }
  }
}
