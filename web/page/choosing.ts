// The ways to hand files to the page. Chrome and Edge give handles, through which files are watched and saved. Other
// browsers give only copies.
import { html } from "../../report/page/dom";
import { Folder, type Handle, isHidden, mostEntries } from "./folder";
import { folderAt } from "./remembered";

/** The choice is nothing if the designer thought better of it. */
export type Taker = (choice: Promise<Folder | undefined>) => void;

export const canSaveInPlace = "showDirectoryPicker" in window;

const looseName = "Your files";

async function fromHandles(handles: Handle[]): Promise<Folder | undefined> {
  if (handles.length === 1 && handles[0].kind === "directory") return folderAt(handles[0]);
  refuseNamesakes(handles.map(({ name }) => name));
  return handles.length > 0 ? new Folder(looseName, { handles, isLooseFiles: true }) : undefined;
}

function refuseNamesakes(names: string[]) {
  const twice = names.sort().find((name, i) => name === names[i + 1]);
  if (twice) throw new Error(`two of these are called ${twice}; open a folder that holds both`);
}

/**
 * Each file is named by its path from what was chosen. A browser may give a mix of old and new for a file that has
 * changed since, so they are read now, as far as there is room.
 */
async function fromCopies(files: [string, File][]): Promise<Folder | undefined> {
  if (files.length === 0) return undefined;
  refuseNamesakes(files.map(([path]) => path));
  const [top] = files[0][0].split("/");
  const isOneFolder = files.every(([path]) => path.startsWith(`${top}/`));
  const copies = new Map<string, File>();
  let room = 256 << 20;
  for (const [path, file] of files.sort(([, a], [, b]) => a.size - b.size)) {
    const name = isOneFolder ? path.slice(top.length + 1) : path;
    if (name.split("/").some(isHidden)) continue;
    room -= file.size;
    copies.set(name, room < 0 ? file : new File([await file.arrayBuffer()], name, file));
  }
  return new Folder(isOneFolder ? top : looseName, { copies, isLooseFiles: !isOneFolder });
}

async function collect(entry: FileSystemEntry, files: [string, File][]) {
  if (entry.isFile) {
    const file = await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail));
    files.push([entry.fullPath.slice(1), file]);
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  while (files.length <= mostEntries) {
    const some = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    if (some.length === 0) return;
    for (const inner of some) if (!isHidden(inner.name)) await collect(inner, files);
  }
}

function refuseDrop(): never {
  throw new Error("this browser does not let the page read what was dropped; use one of the Open buttons");
}

/** The items last only until the first wait, so all are asked for at once. */
async function fromDrop(items: DataTransferItem[]): Promise<Folder | undefined> {
  const entries = items.map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
  const handles = canSaveInPlace
    ? await Promise.all(items.map((item) => item.getAsFileSystemHandle()))
    : [null];
  if (handles.every((handle) => handle !== null)) return fromHandles(handles);
  const files: [string, File][] = [];
  for (const entry of entries) {
    if (entry instanceof File) files.push([entry.name, entry]);
    else if (entry) await collect(entry, files).catch(refuseDrop);
  }
  return fromCopies(files);
}

export function takeDrops(take: Taker, isWanted: () => boolean) {
  window.ondragover = (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault();
  window.ondrop = (event) => {
    const items = [...(event.dataTransfer?.items ?? [])].filter((item) => item.kind === "file");
    if (items.length === 0) return;
    event.preventDefault();
    take(
      isWanted()
        ? fromDrop(items)
        : Promise.reject(new Error("to open other files, go back to the folder first")),
    );
  };
}

function askForCopies(sort: "multiple" | "webkitdirectory"): Promise<Folder | undefined> {
  document.getElementById("chooser")?.remove();
  const input = html("input", { id: "chooser", type: "file", hidden: "", [sort]: "" });
  document.body.append(input);
  input.click();
  return new Promise((done) => {
    input.onchange = () =>
      done(fromCopies([...(input.files ?? [])].map((file) => [file.webkitRelativePath || file.name, file])));
  });
}

function unlessDismissed(error: unknown): undefined {
  if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
}

export const pickCopyOfFolder = () => askForCopies("webkitdirectory");

export const pickFolder = () =>
  canSaveInPlace ? showDirectoryPicker().then(folderAt, unlessDismissed) : pickCopyOfFolder();

export const pickFiles = () =>
  canSaveInPlace
    ? showOpenFilePicker({ multiple: true }).then(fromHandles, unlessDismissed)
    : askForCopies("multiple");
