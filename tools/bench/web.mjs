// The npm package's solver against the tool's, on the levels in standard input. Both search the same positions.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import { load } from "../../build-web/package/index.js";

const nodes = 2_000_000;
const tool = path.join(import.meta.dirname, "../../build/tileproof");
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "bench-"));
const tileproof = await load();
const families = {};

for (const level of (await text(process.stdin)).trim().split("\n")) {
  const file = path.join(folder, "level.json");
  fs.writeFileSync(file, level);
  const run = spawnSync(tool, [
    "verify",
    file,
    "--format",
    "json",
    "--jobs",
    1,
    "--nodes",
    nodes,
    "--memory",
    256,
  ]);
  const native = JSON.parse(run.stdout);
  const start = performance.now();
  assert.equal(tileproof.verify(level, { nodes }).verdict, native.verdict);
  families[native.name] ??= { web: 0, native: 0 };
  families[native.name].web += (performance.now() - start) / 1000;
  families[native.name].native += native.seconds;
}
fs.rmSync(folder, { recursive: true });

for (const [name, { web, native }] of Object.entries(families)) {
  const times = `native ${native.toFixed(2)} s, WebAssembly ${web.toFixed(2)} s`;
  console.log(`${name.padEnd(28)} ${times}: ${(web / native).toFixed(2)} times`);
}
