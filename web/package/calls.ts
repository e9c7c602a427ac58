// The C interface of tileproof.h, with its handles and its codes.
import { type Argument, callC, type Engine, type Instantiate, type Starter, startEngine } from "../wasm.js";
import type { Budget, Decided, LevelSource } from "./types.js";

/** Bad input. A level that cannot be won, or an illegal move, is an answer and no error. */
export class TileproofError extends Error {
  override name = "TileproofError";
}

/**
 * The engine's `.wasm` file: its address, its bytes or its module. Or a function that instantiates it, for a platform
 * that has a loader of its own.
 */
export type Wasm = string | URL | BufferSource | WebAssembly.Module | Instantiate;

export const codes = { ok: 0, no: 1, error: 2, unknown: 3 };

export const budgetKeys = ["seconds", "nodes", "mebibytes"] as const;

const toolsAdvice = /; deal it with --deal-seed .*/;

export interface Reply {
  code: number;
  text: string;
}

type Sort = "control" | "level" | "layout" | "game";

type Node = {
  process?: { getBuiltinModule?(name: "fs"): { readFileSync(file: URL | string): BufferSource } };
};

async function bytesAt(address: string | URL): Promise<BufferSource> {
  const files = (globalThis as Node).process?.getBuiltinModule?.("fs");
  const text = String(address);
  if (files && !/^https?:/.test(text))
    return files.readFileSync(text.startsWith("file:") ? new URL(text) : text);
  const response = await fetch(address);
  if (!response.ok) throw new TileproofError(`cannot load ${address}: status ${response.status}`);
  return response.arrayBuffer();
}

export function startFrom(wasm: Wasm, start: Starter): Promise<Engine> {
  return startEngine(start, async (imports) => {
    if (typeof wasm === "function") return (wasm as Instantiate)(imports);
    const source = typeof wasm === "string" || wasm instanceof URL ? await bytesAt(wasm) : wasm;
    const module = source instanceof WebAssembly.Module ? source : await WebAssembly.compile(source);
    return WebAssembly.instantiate(module, imports);
  });
}

export function textOf(source: LevelSource): string {
  if (ArrayBuffer.isView(source) || source instanceof ArrayBuffer)
    throw new TileproofError("these are bytes: give the file's text, or its object");
  return typeof source === "string" ? source : JSON.stringify(source ?? null);
}

/** A key that is misspelt must not pass for a limit. */
export function checked<Options extends object>(
  options: Options,
  ...keys: (keyof Options & string)[]
): Options {
  const known = `the options are an object with any of ${keys.join(", ")}`;
  if (typeof options !== "object" || options === null) throw new TileproofError(known);
  const unknown = Object.keys(options).find((key) => !(keys as string[]).includes(key));
  if (unknown !== undefined) throw new TileproofError(`unknown option '${unknown}'; ${known}`);
  return options;
}

/** WebAssembly would round a fraction, and wrap a number that is too large, without a word. */
export function whole(name: string, value: number, most = 2 ** 31 - 1): number {
  if (Number.isInteger(value) && value >= 0 && value <= most) return value;
  throw new TileproofError(`'${name}' must be a whole number from 0 to ${most}, not ${value}`);
}

export const whole64 = (name: string, value: number) => BigInt(whole(name, value, Number.MAX_SAFE_INTEGER));

export function decided<Answer>({ code, text }: Reply, answer: (text: string) => Answer): Decided<Answer> {
  if (code === codes.ok) return { verdict: "solvable", ...answer(text) };
  return { verdict: code === codes.no ? "unsolvable" : "unknown", reason: text };
}

export class Calls {
  /** Where a call puts the handle that it makes. */
  private readonly slot: number;

  constructor(readonly engine: Engine) {
    this.slot = engine._malloc(4);
  }

  call(name: string, ...values: Argument[]): Reply {
    if (values.some((value) => typeof value === "string" && value.includes("\0")))
      throw new TileproofError("this is not text: it holds a zero byte");
    const code = callC(this.engine, name, ...values);
    const text = this.engine.UTF8ToString(callC(this.engine, "text"));
    if (code === codes.error) throw new TileproofError(text.replace(toolsAdvice, "; call `deal` first"));
    return { code, text };
  }

  make(name: string, ...values: Argument[]): Reply & { handle: number } {
    const reply = this.call(name, ...values, this.slot);
    if (reply.code !== codes.ok) throw new TileproofError(reply.text);
    return { ...reply, handle: this.engine.getValue(this.slot, "*") };
  }

  free(sort: Sort, handle: number) {
    callC(this.engine, `${sort}_free`, handle);
  }

  /** Frees the handle after the work. */
  using<Result>(sort: Sort, { handle }: { handle: number }, work: (handle: number) => Result): Result {
    try {
      return work(handle);
    } finally {
      this.free(sort, handle);
    }
  }

  within<Result>(budget: Budget, work: (control: number) => Result): Result {
    const { seconds, nodes, mebibytes = 0 } = checked(budget, ...budgetKeys);
    // To the C interface 0 is no limit, which is not what a caller whose time has run out means by it.
    if ([seconds, nodes].some((limit) => limit !== undefined && !(limit > 0)))
      throw new TileproofError("a budget must be above 0");
    return this.using("control", this.make("control_new"), (control) => {
      const time = seconds ?? (nodes === undefined ? 60 : 0);
      this.call(
        "control_limit",
        control,
        time,
        whole64("nodes", nodes ?? 0),
        1,
        whole("mebibytes", mebibytes),
      );
      return work(control);
    });
  }

  withLayout<Result>(source: LevelSource, work: (layout: number) => Result): Result {
    return this.using("layout", this.make("layout_parse", textOf(source)), work);
  }

  withLevel<Result>(source: LevelSource, work: (level: number) => Result): Result {
    return this.using("level", this.make("level_parse", textOf(source)), work);
  }
}
