// A running WebAssembly engine, for the studio's workers and the npm package alike.

/** Emscripten's files, which lie in memory. */
export interface Disk {
  ErrnoError: new (code: number) => object;
  mkdirTree(path: string): void;
  chdir(path: string): void;
  create(path: string): object;
  utime(path: string, read: number, written: number): void;
  writeFile(path: string, content: string | Uint8Array): void;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  readdir(path: string): string[];
  stat(path: string): { mode: number };
  isDir(mode: number): boolean;
  unlink(path: string): void;
  rmdir(path: string): void;
}

type Scalar = number | bigint;

export interface Engine {
  /** The small engine has none. */
  FS: Disk;
  UTF8ToString(address: number): string;
  stringToNewUTF8(text: string): number;
  getValue(address: number, type: "*"): number;
  [call: `_${string}`]: (...values: Scalar[]) => number;
}

interface Settings {
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
  /** An adapter starts, and may run so long; or with 0 it has ended. */
  onProgram?(seconds: number): void;
}

export type Starter = (settings: Settings) => Promise<Engine>;
export type Instantiate = (imports: WebAssembly.Imports) => Promise<WebAssembly.Instance>;

export function startEngine(start: Starter, instantiate: Instantiate, onProgram?: Settings["onProgram"]) {
  return new Promise<Engine>((resolve, reject) => {
    const instantiateWasm: Settings["instantiateWasm"] = (imports, done) => {
      instantiate(imports).then(done).catch(reject);
    };
    start({ instantiateWasm, onProgram }).then(resolve, reject);
  });
}

export type Argument = Scalar | string;

/** Calls the C function `tileproof_NAME`. Its texts are copied in, and freed afterwards. */
export function callC(engine: Engine, name: string, ...values: Argument[]): number {
  const passed = values.map((value) => (typeof value === "string" ? engine.stringToNewUTF8(value) : value));
  try {
    return engine[`_tileproof_${name}`](...passed);
  } finally {
    for (const [i, value] of values.entries()) if (typeof value === "string") engine._free(passed[i]);
  }
}

export const folderOf = (path: string) => path.slice(0, path.lastIndexOf("/"));
