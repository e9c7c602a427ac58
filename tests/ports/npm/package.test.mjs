// Runs where the package is installed. TILEPROOF names the tool, whose answers it must give.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { load, TileproofError } from "tileproof";
import { load as loadRuntime } from "tileproof/runtime";

const tileproof = await load();
const runtime = await loadRuntime();

/** What the tool prints of a level, as JSON. */
function tool(command, level, ...options) {
  fs.writeFileSync("level.json", JSON.stringify(level));
  const run = spawnSync(process.env.TILEPROOF, [command, "level.json", ...options], { encoding: "utf8" });
  return JSON.parse(run.stdout);
}

const crossed = { game: "link", grid: ["胡 🍐", "🍐 胡"] };
const stack = { game: "stack", deck: 9, layout: { tiles: 72 } };
const specs = [
  { ...stack, blockers: { ice: 2, glue: 2 } },
  { game: "link", rules: { gravity: "down" }, deck: 8, layout: { width: 8, height: 4 } },
  { game: "match3", rules: { moves: 8 }, deck: 5, layout: { width: 6, height: 6 }, goal: { score: 40 } },
  { game: "edge", deck: { tiles: 5 }, goal: { score: 4 } },
];
const levels = specs.map((spec) => tileproof.generate({ ...spec, plays: 20 }));
const layout = tileproof.generate({ ...stack, plays: 20, ship: "layouts", deal_seeds: 3 });

test("verdicts, solutions and pass rates are the tool's", () => {
  for (const { solution: _, ...level } of [...levels, crossed]) {
    const wanted = tool("verify", level, "--format", "json", "--jobs", 1, "--nodes", 500_000, "--pass-rate");
    const found = tileproof.verify(level, { nodes: 500_000 });
    assert.equal(found.verdict, wanted.verdict);
    if (found.verdict === "solvable") {
      assert.deepEqual(found.solution, wanted.solution);
      assert.equal(tileproof.rate(level).pass_rate.value, wanted.pass_rate.value);
    } else {
      assert.equal(found.reason, wanted.reason);
    }
  }
});

test("a search that runs out of budget is unknown", () => {
  const { solution: _, ...level } = levels[0];
  assert.equal(tileproof.verify(level, { nodes: 1 }).verdict, "unknown");
});

test("a level is repaired, tuned and rated by a crowd, and a layout is surveyed", () => {
  assert.equal(tileproof.verify(tileproof.repair(crossed).level).verdict, "solvable");
  const { level } = tileproof.tune(tileproof.deal(layout, layout.deal_seeds[0]), 0.5);
  assert.ok(Math.abs(tileproof.rate(level, { seed: 9 }).pass_rate.value - 0.5) < 0.1);
  const crowd = { format: 1, calibrated_for: "stack", weights: [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0] };
  assert.equal(tileproof.rate(level, { crowd, plays: 10 }).pass_rate.calibrated, true);
  const { solvable, unsolvable } = tileproof.survey(layout, { deals: 20 });
  assert.equal(solvable + unsolvable, 20);
});

for (const [name, engine] of Object.entries({ whole: tileproof, small: runtime })) {
  test(`the ${name} build deals as the tool does`, () => {
    const seed = engine.pickSeed(layout);
    assert.ok(layout.deal_seeds.includes(seed));
    assert.deepEqual(
      engine.deal(layout, seed).tiles,
      tool("convert", layout, "--deal-seed", seed, "--to", "json").tiles,
    );
  });

  test(`the ${name} build wins every game by its hints`, () => {
    for (const level of levels) {
      const game = engine.start(level);
      while (game.board().state === "playing") assert.ok(game.play(game.hint().move).isLegal);
      assert.equal(game.board().state, "won");
      assert.ok(game.undo());
      game.free();
      assert.throws(() => game.board(), /freed/);
    }
  });

  test(`the ${name} build reshuffles a dead-lock`, () => {
    const game = engine.start(crossed);
    assert.deepEqual([game.isDeadLocked(), game.hint().verdict], [true, "unsolvable"]);
    assert.equal(game.play("0,0-1,1").isLegal, false);
    assert.equal(tileproof.verify(game.reshuffle(1).level).verdict, "solvable");
    assert.equal(game.isDeadLocked(), false);
  });

  test(`the ${name} build names bad input, and goes on working`, () => {
    const bad = [
      [() => engine.start("game: link\ngird: [A A]"), /2:1: unknown key 'gird'/],
      [() => engine.start("{"), /^1:/],
      [() => engine.start(layout), /this is a layout.*call `deal` first/],
      [() => engine.deal(layout, 20240101), /seed.*20240101/],
      [() => engine.start(Buffer.from("game: link")), /these are bytes/],
      [() => engine.start("game: link\0"), /zero byte/],
      [() => engine.start(crossed).hint(5), /options are an object/],
      [() => engine.start(crossed).hint({ timeout: 1 }), /unknown option 'timeout'/],
      [() => engine.start(crossed).reshuffle(0.5), /'seed' must be a whole number/],
      [() => engine.start(crossed).hint({ seconds: 0 }), /above 0/],
    ];
    for (const [call, message] of bad) assert.throws(call, { name: "TileproofError", message });
    assert.equal(engine.start({ game: "link", grid: ["A A"] }).hint().move, "0,0-0,1");
  });
}

test("the engine is loaded from bytes, or by the platform's own loader", async () => {
  const bytes = fs.readFileSync("node_modules/tileproof/runtime.wasm");
  const own = async (imports) => (await WebAssembly.instantiate(bytes, imports)).instance;
  const { version } = JSON.parse(fs.readFileSync("node_modules/tileproof/package.json"));
  for (const wasm of [bytes, own]) assert.equal((await loadRuntime(wasm)).version, version);
  await assert.rejects(loadRuntime(new Uint8Array(8)));
});

test("the whole build refuses arguments of the wrong sort", () => {
  assert.throws(() => tileproof.generate({ game: "chess" }), TileproofError);
  assert.throws(() => tileproof.generate(stack, 3), TileproofError);
  assert.throws(() => tileproof.generate(stack, { files: { a: "", "a/b": "" } }), TileproofError);
  assert.throws(() => tileproof.tune(levels[1], null), TileproofError);
});
