// The small engine, for a running game: `import { load } from "tileproof/runtime"`.
import start from "engines/runtime.js";
import { Calls, startFrom, type Wasm } from "./calls.js";
import { Runtime } from "./playing.js";

export { TileproofError, type Wasm } from "./calls.js";
export type { Game } from "./game.js";
export type { Runtime } from "./playing.js";
export type * from "./types.js";

/** By default from the file beside this script. */
export async function load(wasm: Wasm = new URL("runtime.wasm", import.meta.url)): Promise<Runtime> {
  return new Runtime(new Calls(await startFrom(wasm, start)));
}
