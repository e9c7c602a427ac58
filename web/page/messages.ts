// What the page and a worker say to each other.

export interface Call {
  name: string;
  question: string;
  /** The file that it saves. */
  writes?: string;
}

export type ToWorker =
  | { engine: WebAssembly.Module; folder: string }
  /** With the files that have changed since the last call. Those that have gone are undefined. */
  | { call: Call; changes: [string, File | undefined][]; firstFile: string };

export interface Answered {
  answer: string;
  written?: Uint8Array<ArrayBuffer>;
  /** All the memory that the engine holds. It never gives any back. */
  bytes: number;
}

export type FromWorker = Answered | { crash: string } | { programSeconds: number };
