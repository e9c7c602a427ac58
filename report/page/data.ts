// The report's data, which the tool has put into the page as JSON.
import { concernsOf } from "./concerns";
import { byId } from "./dom";
import { type AnyPicture, type Painter, painters } from "./drawing/painters";
import type { Level, Row } from "./level";
import { markTwins } from "./twins";

const parse = <Data>(element: Element): Data => JSON.parse(element.textContent ?? "");

/** Nothing if the report has no such element. */
export function dataOf<Data>(id: string): Data | undefined {
  const element = document.getElementById(id);
  return element ? parse<Data>(element) : undefined;
}

export const about = parse<{ title: string; version: string; seconds_a_setting: number }>(byId("about"));

/** The levels that only the baseline has. */
export const gone = parse<string[]>(byId("gone"));

const rows = [...document.querySelectorAll("script.level")].map((element) => parse<Row>(element));

/** A pack's files are NAME-0007.json. Nothing unless all are of one pack. */
function numbersInPack(): number[] | undefined {
  const parts = rows.map((row) => /([^/]+)-(\d{4,})\.json$/.exec(row.file));
  if (!parts.every((part) => part && part[1] === parts[0]?.[1])) return undefined;
  const numbers = parts.map((part) => Number(part?.[2]));
  return new Set(numbers).size === numbers.length ? numbers : undefined;
}

const numbers = numbersInPack();
export const isOnePack = numbers !== undefined;

/** Levels that share a name go by their files. */
const sharedNames = new Set(
  rows
    .map((row) => row.name)
    .sort()
    .filter((name, i, all) => name === all[i + 1]),
);

const levelsByKey = new Map<string, Level>();

export const levels = rows.map((row, index): Level => {
  const source = row.source ?? row.file;
  const name = row.name && !sharedNames.has(row.name) ? row.name : source;
  // A name outlasts a move to another folder or another row, so links to it stay good in tomorrow's report.
  const key = [name, source].find((text) => !levelsByKey.has(text)) ?? `${source}:${index + 1}`;
  // A level that a pack keeps may have been edited down to its target.
  const difficulty = row.difficulty?.players?.length ? row.difficulty : undefined;
  const number = numbers?.[index] ?? index + 1;
  const level = {
    ...row,
    difficulty,
    name,
    source,
    key,
    index,
    number,
    concerns: concernsOf({ ...row, difficulty }),
  };
  levelsByKey.set(key, level);
  return level;
});
markTwins(levels);

export const levelByKey = (key: string) => levelsByKey.get(key);

export const painterOf = (level: Level): Painter => painters[level.game ?? ""];

/** A level's picture, or that of its typical loss, if the report has it. */
export function pictureOf(level: Level, sort: "picture" | "loss" = "picture"): AnyPicture | undefined {
  const packed = dataOf<never>(`${sort}-${level.index}`);
  return packed && painterOf(level).unpack(packed);
}
