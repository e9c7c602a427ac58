// What scripts/web builds, and has the bundler put in.

/** Emscripten's loader for the WebAssembly file of the same name. */
declare module "engines/*.js" {
  const start: import("./wasm").Starter;
  export default start;
}

/** In base64. */
declare module "engines/engine.wasm.gz" {
  const text: string;
  export default text;
}

/** The bundle of web/page/worker.ts. */
declare module "engines/worker.txt" {
  const text: string;
  export default text;
}
