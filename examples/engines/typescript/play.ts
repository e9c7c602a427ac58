// Plays the solution of each level named, and exits with 1 unless all of them win.
//   tsc --strict --module nodenext --outDir out play.ts && node out/play.js pack/levels/*.json
import { type Level, LinkGame, loadLevel, startGame } from "./levels";

// All that this uses of Node.js, to do without its type package.
declare const process: { argv: string[]; exitCode: number };
declare function require(name: "node:fs"): { readFileSync(path: string, encoding: "utf8"): string };

function outcomeOf(level: Level): string {
  const game = startGame(level);
  if (!(level.solution ?? []).every((move) => game.play(move))) return "illegal";
  return game.won ? "won" : "not won";
}

// What a link level allows a player who takes a second a move, and meets two dead-locks.
function allowanceOf(level: Level): string {
  if (level.game !== "link" || !(level.rules.reshuffles || level.rules.time_limit)) return "";
  const game = new LinkGame(level);
  const clock = game.isInTime(level.solution?.length ?? 0) ? "in time" : "too late";
  return `, ${clock}, ${game.mayReshuffle(1) ? "a" : "no"} second reshuffle`;
}

for (const file of process.argv.slice(2)) {
  const level = loadLevel(require("node:fs").readFileSync(file, "utf8"));
  const outcome = outcomeOf(level);
  console.log(`${file}: ${outcome}${allowanceOf(level)}`);
  if (outcome !== "won") process.exitCode = 1;
}
