// Deals each layout named, starts a game on the deal, and prints its tiles. It deals every listed seed, or with
// --pick the one that a game would take, or with --random any.
//   tsc --strict --module nodenext --outDir out deal.ts && node out/deal.js --pick pack/levels/*.json
import { deal, pickSeed, randomSeed } from "./dealing";
import { type GroupLevel, LinkGame, loadLevel, StackGame } from "./levels";

// All that this uses of Node.js, to do without its type package.
declare const process: { argv: string[] };
declare function require(name: "node:fs"): { readFileSync(path: string, encoding: "utf8"): string };

function tilesOf(layout: GroupLevel, seed: string): string[] {
  if (layout.game === "link") return new LinkGame(deal(layout, seed)).cells.flat();
  return new StackGame(deal(layout, seed)).level.tiles.map((tile) => tile.kind);
}

function seedsOf(layout: GroupLevel): string[] {
  if (process.argv.includes("--pick")) return [pickSeed(layout)];
  return process.argv.includes("--random") ? [randomSeed()] : (layout.deal_seeds ?? []);
}

for (const file of process.argv.slice(2).filter((argument) => !argument.startsWith("--"))) {
  const layout = loadLevel(require("node:fs").readFileSync(file, "utf8"));
  if (layout.game !== "stack" && layout.game !== "link") throw new Error(`${layout.game} has no layouts`);
  for (const seed of seedsOf(layout)) console.log(file, seed, tilesOf(layout, seed).join(" "));
}
