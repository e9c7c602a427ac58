// One engine, which answers one call at a time, on its own picture of the designer's folder.
import start from "engines/engine.js";
import { callC, type Disk, type Engine, folderOf, startEngine } from "../wasm";
import type { Answered, FromWorker, ToWorker } from "./messages";

const inputOutputError = 29;

const tell = (message: FromWorker) => postMessage(message);

const laidDown = new Set<string>();
let starting: Promise<Engine>;
let memory: WebAssembly.Memory | undefined;
let isOpen = false;

/** A file is read only when the engine reads it, since a game's folder may hold gigabytes of art. */
function layDown(disk: Disk, path: string, file: File) {
  disk.mkdirTree(`./${folderOf(`./${path}`)}`);
  const node = disk.create(path);
  let contents: Uint8Array | undefined;
  const read = () => {
    try {
      contents ??= new Uint8Array(new FileReaderSync().readAsArrayBuffer(file));
      return contents;
    } catch {
      throw new disk.ErrnoError(inputOutputError);
    }
  };
  Object.defineProperties(node, { contents: { get: read }, usedBytes: { value: file.size } });
  disk.utime(path, file.lastModified, file.lastModified);
}

/** With the folders that it leaves empty, whose names a file may take next. */
function takeUp(disk: Disk, path: string) {
  disk.unlink(path);
  const dots = 2;
  for (
    let folder = folderOf(`./${path}`);
    folder !== "." && disk.readdir(folder).length === dots;
    folder = folderOf(folder)
  )
    disk.rmdir(folder);
}

function answerCall(
  engine: Engine,
  { call, changes, firstFile }: Extract<ToWorker, { call: unknown }>,
): Answered {
  for (const [path] of changes) if (laidDown.delete(path)) takeUp(engine.FS, path);
  for (const [path, file] of changes) {
    if (!file) continue;
    layDown(engine.FS, path, file);
    laidDown.add(path);
  }
  // Afresh, so that no level is read by settings that have changed.
  if (changes.length > 0 || !isOpen) callC(engine, "studio_open", firstFile || ".");
  isOpen = true;

  const answer = engine.UTF8ToString(callC(engine, "studio_call", call.name, call.question));
  const isSaved = call.writes && JSON.parse(answer).outcome === "saved";
  const written = isSaved && call.writes ? engine.FS.readFile(call.writes) : undefined;
  return { answer, written, bytes: memory?.buffer.byteLength ?? 0 };
}

async function begin(module: WebAssembly.Module, folder: string): Promise<Engine> {
  const instantiate = async (imports: WebAssembly.Imports) => {
    const instance = await WebAssembly.instantiate(module, imports);
    memory = Object.values(instance.exports).find((one) => one instanceof WebAssembly.Memory);
    return instance;
  };
  const engine = await startEngine(start, instantiate, (programSeconds) => tell({ programSeconds }));
  engine.FS.mkdirTree(folder);
  engine.FS.chdir(folder);
  return engine;
}

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  try {
    if ("engine" in data) starting = begin(data.engine, data.folder);
    else tell(answerCall(await starting, data));
  } catch (error) {
    tell({ crash: String(error) });
  }
});
