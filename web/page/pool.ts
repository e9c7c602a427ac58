// The workers. A page that is opened from disk shares no memory with them, so it cannot tell one to stop. A search
// that nobody wants any more has a moment to end, and then its worker is ended.
import packedEngine from "engines/engine.wasm.gz";
import workerScript from "engines/worker.txt";
import { type Folder, stampOf } from "./folder";
import type { Answered, Call, FromWorker, ToWorker } from "./messages";

const mostWorkers = 6;
const graceMilliseconds = 150;
const mostIdleBytes = 96 << 20;

export async function compileEngine(): Promise<WebAssembly.Module> {
  try {
    const packed = Uint8Array.from(atob(packedEngine), (character) => character.charCodeAt(0));
    const bytes = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
    return await WebAssembly.compile(await new Response(bytes).arrayBuffer());
  } catch (cause) {
    throw new Error(`this browser cannot run the engine; try one from 2023 or later (${cause})`);
  }
}

interface Reply extends Answered {
  /** The files as the engine saw them. */
  seen: Map<string, File>;
}

class Hand {
  private static readonly script = URL.createObjectURL(new Blob([workerScript], { type: "text/javascript" }));
  private readonly worker = new Worker(Hand.script);
  private seen = new Map<string, File>();

  constructor(
    engine: WebAssembly.Module,
    private readonly folder: Folder,
  ) {
    this.worker.postMessage({ engine, folder: folder.path } satisfies ToWorker);
  }

  end() {
    this.worker.terminate();
  }

  /** After a failure it is of no more use. */
  ask(call: Call, signal?: AbortSignal): Promise<Reply> {
    const [before, seen] = [this.seen, this.folder.files];
    const paths = before === seen ? [] : [...new Set([...before.keys(), ...seen.keys()])];
    const changes = paths
      .filter((path) => stampOf(before.get(path)) !== stampOf(seen.get(path)))
      .map((path): [string, File | undefined] => [path, seen.get(path)]);
    const [only] = seen.keys();
    const firstFile = this.folder.isLooseFiles && seen.size === 1 ? only : "";
    this.seen = seen;
    this.worker.postMessage({ call, changes, firstFile } satisfies ToWorker);

    return new Promise((done, fail) => {
      let programTimer: number | undefined;
      signal?.addEventListener("abort", () => setTimeout(() => fail(signal.reason), graceMilliseconds));
      this.worker.onerror = (event) => fail(new Error(`the engine did not start: ${event.message}`));
      this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        const wasInProgram = programTimer !== undefined;
        clearTimeout(programTimer);
        programTimer = undefined;
        if ("answer" in data) return done({ ...data, seen });
        if ("crash" in data)
          return fail(
            new Error(
              `${wasInProgram ? "the adapter crashes jq" : "the engine has crashed"} (${data.crash})`,
            ),
          );
        const overrun = () =>
          fail(new Error(`the adapter runs past the time limit of ${data.programSeconds} seconds`));
        if (data.programSeconds > 0) programTimer = setTimeout(overrun, 1000 * data.programSeconds);
      };
    });
  }
}

export class Pool {
  private readonly all = new Set<Hand>();
  private readonly idle: Hand[] = [];
  private readonly waiting: (() => void)[] = [];

  constructor(
    private readonly engine: WebAssembly.Module,
    private readonly folder: Folder,
  ) {}

  async ask(call: Call, signal?: AbortSignal): Promise<Reply> {
    const hand = await this.take();
    let isSound = true;
    try {
      signal?.throwIfAborted();
      isSound = false;
      const reply = await hand.ask(call, signal);
      // One that has saved holds a file that the disk may yet refuse.
      isSound = reply.bytes <= mostIdleBytes && !reply.written;
      return reply;
    } finally {
      this.giveBack(hand, isSound);
    }
  }

  close() {
    for (const hand of this.all) hand.end();
  }

  /** One more is kept ready, so that the next call need not wait for a start. */
  private async take(): Promise<Hand> {
    for (;;) {
      while (this.idle.length < 2 && this.all.size < mostWorkers) {
        this.idle.unshift(new Hand(this.engine, this.folder));
        this.all.add(this.idle[0]);
      }
      const hand = this.idle.pop();
      if (hand) return hand;
      await new Promise<void>((wake) => this.waiting.push(wake));
    }
  }

  private giveBack(hand: Hand, isSound: boolean) {
    if (isSound) {
      this.idle.push(hand);
    } else {
      hand.end();
      this.all.delete(hand);
    }
    this.waiting.shift()?.();
  }
}
