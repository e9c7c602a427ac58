// The whole engine: `import { load } from "tileproof"`.
import start from "engines/engine.js";
import { Calls, startFrom, type Wasm } from "./calls.js";
import { Tileproof } from "./workshop.js";

export { TileproofError, type Wasm } from "./calls.js";
export type { Game } from "./game.js";
export type { Runtime } from "./playing.js";
export type * from "./types.js";
export type { Changed, Playing, SpecOptions, Tileproof } from "./workshop.js";

/** By default from the file beside this script. */
export async function load(wasm: Wasm = new URL("engine.wasm", import.meta.url)): Promise<Tileproof> {
  return new Tileproof(new Calls(await startFrom(wasm, start)));
}
