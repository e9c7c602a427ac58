// Carries a call to the engine. This is the only file that knows that the way can be HTTP.

export type Carrier = (name: string, question: string, signal?: AbortSignal) => Promise<string>;

/** The engine did not answer, as when the studio has been stopped. */
export class Unreachable extends Error {
  constructor() {
    super("the studio has stopped");
  }
}

const forbidden = 403;

export async function overHttp(name: string, question: string, signal?: AbortSignal): Promise<string> {
  let response: Response;
  let text: string;
  try {
    response = await fetch(`calls/${name}`, { method: "POST", body: question, signal });
    text = await response.text();
  } catch {
    throw new Unreachable();
  }
  // A studio that was started again has another token.
  if (response.status === forbidden) throw new Unreachable();
  if (!response.ok) throw new Error(text.trim());
  return text;
}
