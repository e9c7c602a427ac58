#!/usr/bin/env node
// Stands in for `tileproof generate SPEC --out FOLDER`, by the package.
import fs from "node:fs";
import path from "node:path";
import { load } from "tileproof";

const [, spec, , out] = process.argv.slice(2);
const { files } = (await load()).generatePack(fs.readFileSync(spec, "utf8"), { name: path.parse(spec).name });
for (const [name, text] of Object.entries(files)) {
  fs.mkdirSync(path.dirname(path.join(out, name)), { recursive: true });
  fs.writeFileSync(path.join(out, name), text);
}
