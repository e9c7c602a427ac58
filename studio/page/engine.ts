// Asking the engine, which has all the rules.
import type { Calls } from "./calls";
import { Signal } from "./signal";
import { type Carrier, Unreachable } from "./transport";

/** Nobody wants the answer any more. */
export class Overtaken extends Error {}

/** Says whether the engine answers, whenever that changes. */
export const connection = new Signal<boolean>();
let isConnected = true;
let carry: Carrier;

/** Before the first question. */
export function connect(carrier: Carrier) {
  carry = carrier;
}

function noteConnection(now: boolean) {
  if (now === isConnected) return;
  isConnected = now;
  connection.send(now);
}

/** Throws an Error with the engine's own words if it refuses. */
export async function ask<Name extends keyof Calls>(
  name: Name,
  question: Calls[Name][0],
  signal?: AbortSignal,
): Promise<Calls[Name][1]> {
  let text: string;
  try {
    text = await carry(name, JSON.stringify(question), signal);
  } catch (error) {
    if (signal?.aborted) throw new Overtaken();
    if (error instanceof Unreachable) noteConnection(false);
    throw error;
  }
  noteConnection(true);
  const answer = JSON.parse(text);
  if (signal?.aborted || answer.cancelled) throw new Overtaken();
  if (answer.error) throw new Error(answer.error);
  return answer;
}

/** A line of questions of which only the latest matters. Asking one cancels the search for the last. */
export class Lane {
  private readonly lane = crypto.randomUUID();
  private turn = 0;
  private waiting?: AbortController;

  async ask<Name extends keyof Calls>(name: Name, question: Calls[Name][0]): Promise<Calls[Name][1]> {
    this.waiting?.abort();
    const own = new AbortController();
    this.waiting = own;
    try {
      return await ask(name, { ...question, lane: this.lane, turn: ++this.turn }, own.signal);
    } finally {
      if (this.waiting === own) this.waiting = undefined;
    }
  }

  cancel() {
    if (!this.waiting) return;
    this.waiting.abort();
    this.waiting = undefined;
    // If this does not get there, there is no search left to cancel.
    ask("cancel", { lane: this.lane, turn: ++this.turn }).catch(() => {});
  }
}

export const causeOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
