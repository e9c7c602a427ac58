/** A level or a layout: the object that its JSON file holds, or the text of its JSON or YAML file. */
export type LevelSource = object | string;

/** As in an exported file. The manual's page on levels describes the other keys. */
export interface Level {
  game: "stack" | "link" | "match3" | "edge";
  name: string;
  solution?: string[];
  [key: string]: unknown;
}

/** For each search. With none of `seconds` and `nodes` it has 60 seconds. */
export interface Budget {
  seconds?: number;
  /** Positions to search, which gives the same answer on every device. */
  nodes?: number;
  /** 256 by default, and 1,023 at most. */
  mebibytes?: number;
}

/** `unknown` means that the budget ran out. `reason` says why there is no answer. */
export type Decided<Answer> =
  ({ verdict: "solvable" } & Answer) | { verdict: "unsolvable" | "unknown"; reason: string };

export interface Cell {
  row: number;
  col: number;
}

interface AnyBoard {
  state: "playing" | "won" | "lost";
  /** What is left to do, or what went wrong, in English. */
  status: string;
  legal: string[];
}

export interface StackBoard extends AnyBoard {
  game: "stack";
  /** Those on the board. The move that picks one is its `id` as text. `hits` and `fuse` are what is left of its blockers. */
  tiles: { id: number; kind: string; x: number; y: number; layer: number; hits: number; fuse: number }[];
  tray: { id: number; kind: string }[];
}

export interface LinkBoard extends AnyBoard {
  game: "link";
  /** A tile keeps its `id` as it falls, until a reshuffle. */
  tiles: (Cell & { id: number; kind: string; frozen: boolean })[];
  stones: Cell[];
  /** The ends and corners of the last move's path. */
  path: Cell[];
  /** If the level counts them. */
  reshuffles_left?: number;
}

export interface Match3Board extends AnyBoard {
  game: "match3";
  /** All but the holes. */
  cells: (Cell & {
    kind: string;
    special: "" | "row" | "column" | "bomb" | "colour";
    jelly: number;
    lock: number;
    blocker: number;
  })[];
  moves_left: number;
  scores: number[];
  notes: string[];
}

export interface EdgeBoard extends AnyBoard {
  game: "edge";
  tiles: (Cell & { tile: string; turns: number })[];
  followers: (Cell & { player: number; spot: string })[];
  /** The tile to lay next. */
  hand: string;
  scores: number[];
  notes: string[];
}

export type Board = StackBoard | LinkBoard | Match3Board | EdgeBoard;

/** The share of attempts that win, with its 95% interval. The players are simulated, unless it is `calibrated`. */
export interface PassRate {
  value: number;
  low: number;
  high: number;
  grade: string;
  plays: number;
  calibrated: boolean;
}

/** As a level's key `difficulty`. */
export interface Difficulty {
  pass_rate: PassRate;
  score: number;
  [key: string]: unknown;
}

export interface Survey {
  deals: number;
  solvable: number;
  unsolvable: number;
  unknown: number;
  /** Of attempts that each get a fresh deal. */
  pass_rate: PassRate;
  [key: string]: unknown;
}
