// The folders that this browser has opened. A page is never told a folder's path, so each gets an id, by which its
// unsaved work is kept apart from that of another folder of the same name.
import { Folder } from "./folder";

interface Visit {
  id: string;
  directory: FileSystemDirectoryHandle;
  time: number;
}

export interface LastFolder {
  id: string;
  name: string;
  isAllowed(): Promise<boolean>;
  /** The browser may first ask the designer. */
  open(): Promise<Folder | undefined>;
}

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((done, fail) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });
}

/** Nothing if the browser keeps nothing, as in a private window. */
async function inStore<Result>(work: (store: IDBObjectStore) => IDBRequest<Result>) {
  try {
    const opening = indexedDB.open("tileproof");
    opening.onupgradeneeded = () => opening.result.createObjectStore("visits", { keyPath: "id" });
    const database = await resultOf(opening);
    return await resultOf(work(database.transaction("visits", "readwrite").objectStore("visits")));
  } catch {
    return undefined;
  }
}

const visits = async () => (await inStore<Visit[]>((store) => store.getAll())) ?? [];

export async function folderAt(directory: FileSystemDirectoryHandle): Promise<Folder> {
  let id: string = crypto.randomUUID();
  for (const visit of await visits()) if (await visit.directory.isSameEntry(directory)) id = visit.id;
  await inStore((store) => store.put({ id, directory, time: Date.now() } satisfies Visit));
  return new Folder(directory.name, { id, directory });
}

/** This tab's own if it has one, since other tabs may have opened others since. */
export async function lastFolder(ownId?: string): Promise<LastFolder | undefined> {
  const all = (await visits()).sort((a, b) => a.time - b.time);
  const visit = all.find(({ id }) => id === ownId) ?? all.at(-1);
  if (!visit) return undefined;
  const { id, directory } = visit;
  const wanted = { mode: "read" } as const;
  return {
    id,
    name: directory.name,
    isAllowed: async () => (await directory.queryPermission(wanted)) === "granted",
    open: async () =>
      (await directory.requestPermission(wanted)) === "granted" ? folderAt(directory) : undefined,
  };
}
