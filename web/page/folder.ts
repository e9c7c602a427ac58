// The files that the designer has handed to the page, each by its path among them.
import { download } from "../../studio/page/controls";

export type Handle = FileSystemDirectoryHandle | FileSystemFileHandle;

/** The engine lists as many, and says that a folder with more is too large. */
export const mostEntries = 50_000;

export const isHidden = (name: string) => name.startsWith(".");

export const stampOf = (file?: File) => (file ? `${file.size} ${file.lastModified}` : "");

interface Contents {
  id?: string;
  /** A folder on the disk, or else some things in one. */
  directory?: FileSystemDirectoryHandle;
  handles?: Handle[];
  /** Those that lie in this page alone. */
  copies?: Map<string, File>;
  isLooseFiles?: boolean;
}

function unlessGone(error: unknown): undefined {
  if (!(error instanceof DOMException && error.name === "NotFoundError")) throw error;
}

function unlessNew(error: unknown): undefined {
  if (error instanceof TypeError) throw new Error("this browser does not allow that name; choose another");
  return unlessGone(error);
}

export class Folder {
  /** As of the last `refresh`. */
  files = new Map<string, File>();
  private readonly copies: Map<string, File>;
  private looking?: Promise<void>;
  private restsUntil = 0;

  constructor(
    readonly name: string,
    private readonly contents: Contents,
  ) {
    this.copies = contents.copies ?? new Map();
  }

  /** Only a folder on the disk has one. */
  get id() {
    return this.contents.id;
  }

  /** Where the engine sees it. */
  get path() {
    return `/${this.id ?? "copies"}/${this.name}`;
  }

  get isLooseFiles() {
    return this.contents.isLooseFiles ?? false;
  }

  /** A large folder is not looked through again at once, so that this takes a quarter of the time at most. */
  async refresh() {
    if (performance.now() < this.restsUntil) return;
    this.looking ??= this.lookThrough().finally(() => {
      this.looking = undefined;
    });
    await this.looking;
  }

  /** Asks for leave to write it, which a browser grants only just after a click or a key. */
  async prepareToWrite(path: string) {
    const top = this.topOf(path);
    if (top && (await top.requestPermission({ mode: "readwrite" })) !== "granted")
      throw new Error("the browser did not allow this page to change your files");
    await this.refreshNow();
  }

  /** `expected` is the file that the engine saw there. The browser replaces a file in one step, as it is closed. */
  async write(path: string, bytes: Uint8Array<ArrayBuffer>, expected?: File) {
    const name = path.slice(path.lastIndexOf("/") + 1);
    if (!this.isOnDisk(path)) {
      download(name, bytes);
      this.copies.set(path, new File([bytes], name));
    } else {
      // This also finds a file whose name differs in case alone, which the engine takes for another.
      const found = await this.handleOf(path, false).then((handle) => handle.getFile(), unlessNew);
      if (stampOf(found) !== stampOf(expected))
        throw new Error(
          `${path}: ${expected ? "it has just changed on disk" : "this file exists"}; nothing was written`,
        );
      const stream = await (await this.handleOf(path, true)).createWritable();
      await stream.write(bytes);
      await stream.close();
    }
    await this.refreshNow();
  }

  isOnDisk(path: string): boolean {
    return this.topOf(path) !== undefined;
  }

  /** The handle that the path starts at. Nothing if it is not on the disk. */
  private topOf(path: string): Handle | undefined {
    const { directory, handles } = this.contents;
    return directory ?? handles?.find(({ name }) => name === path.split("/")[0]);
  }

  private async handleOf(path: string, create: boolean): Promise<FileSystemFileHandle> {
    let handle = this.topOf(path);
    const steps = path.split("/").slice(this.contents.directory ? 0 : 1);
    for (const [i, step] of steps.entries()) {
      if (handle?.kind !== "directory") break;
      const isLast = i === steps.length - 1;
      handle = await (isLast
        ? handle.getFileHandle(step, { create })
        : handle.getDirectoryHandle(step, { create }));
    }
    if (handle?.kind !== "file") throw new Error(`${path}: this is not a file`);
    return handle;
  }

  private async refreshNow() {
    await this.looking;
    this.restsUntil = 0;
    await this.refresh();
  }

  private async lookThrough() {
    const start = performance.now();
    const files = new Map(this.copies);
    let entries = 0;
    const visit = async (handles: AsyncIterable<Handle> | Handle[], above: string) => {
      const inner: Promise<unknown>[] = [];
      for await (const handle of handles) {
        if (isHidden(handle.name)) continue;
        if (entries++ > mostEntries) break;
        const path = above + handle.name;
        const done =
          handle.kind === "directory"
            ? visit(handle.values(), `${path}/`)
            : handle.getFile().then((file) => files.set(path, file));
        inner.push(done.catch(unlessGone));
      }
      await Promise.all(inner);
    };
    await visit(this.contents.directory?.values() ?? this.contents.handles ?? [], "");
    this.files = files;
    const end = performance.now();
    const isQuick = end - start < 100;
    this.restsUntil = isQuick ? 0 : end + 3 * (end - start);
  }
}
