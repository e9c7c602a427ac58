// Unsaved work. The browser has it at once, and also while the studio is stopped. The folder has it a moment
// later, for a studio that comes back on another port or in another browser.
import { ask } from "./engine";
import type { LevelDocument } from "./level";
import { banner } from "./notices";
import { Shelf } from "./storage";

/** Which level: a file's, or a new one that has only a `draft` name. */
export interface Source {
  file: string;
  part: string;
  draft: string;
}

export interface Draft {
  source: Source;
  /** Of the file, when the work on it began. */
  version: string;
  document: LevelDocument;
  time: number;
  /** Where it is kept. Each page has slots of its own, so that no tab replaces or drops another's work. */
  slot: string;
}

export const keyOf = ({ file, part, draft }: Source) => JSON.stringify(file ? [file, part] : [draft]);

const quietMilliseconds = 400;

function parse(text: string): Draft[] {
  try {
    const draft: Draft = JSON.parse(text);
    if (draft.source && draft.slot && draft.document.level) return [draft];
  } catch {
    // It is reported below.
  }
  banner("broken-draft", "A file in .tileproof-drafts is damaged, and is left as it is.");
  return [];
}

export class Drafts {
  private readonly shelf: Shelf;
  private readonly page = crypto.randomUUID();
  private readonly unsent = new Map<string, string>();
  private sending = Promise.resolve();
  private timer = 0;
  private isOnShelf = true;

  constructor(
    folderId: string,
    private readonly isAnonymous = false,
  ) {
    this.shelf = new Shelf(`${folderId}/draft/`);
  }

  /** The newest of each level, by its key. */
  async all(): Promise<Map<string, Draft>> {
    await this.send();
    const { drafts } = await ask("drafts", {});
    const texts = [...drafts, ...this.shelf.entries().map(([, text]) => text)];
    const oldestFirst: Draft[] = [];
    for (const draft of texts.flatMap(parse).sort((a, b) => a.time - b.time))
      if (await this.isOfThisFolder(draft)) oldestFirst.push(draft);
    return new Map(oldestFirst.map((draft) => [keyOf(draft.source), draft]));
  }

  keep(source: Source, version: string, document: LevelDocument) {
    const draft: Draft = { source, version, document, time: Date.now(), slot: this.page + keyOf(source) };
    this.put(draft.slot, JSON.stringify(draft));
  }

  /** Makes a draft this page's, to go on with or to drop. */
  claim({ source, version, document, slot }: Draft) {
    this.keep(source, version, document);
    if (!slot.startsWith(this.page)) this.put(slot, "");
  }

  drop(source: Source): Promise<void> {
    this.put(this.page + keyOf(source), "");
    return this.send();
  }

  /** Whether closing the page now would lose something. */
  get isAtRisk() {
    return !this.isOnShelf && this.unsent.size > 0;
  }

  /** Where folders cannot be told apart, an earlier page's work must have begun on the very bytes that are here. */
  private async isOfThisFolder({ source, version, slot }: Draft): Promise<boolean> {
    if (!this.isAnonymous || !source.file || slot.startsWith(this.page)) return true;
    return version === (await ask("open", source).catch(() => undefined))?.version;
  }

  private put(key: string, text: string) {
    this.isOnShelf = this.shelf.put(key, text);
    this.unsent.set(key, text);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.send(), quietMilliseconds);
  }

  /** One at a time, so that an old draft never lands on a newer one. */
  private send(): Promise<void> {
    this.sending = this.sending.then(async () => {
      try {
        for (const [key, draft] of this.unsent) {
          await ask("keep_draft", { key, draft });
          if (this.unsent.get(key) === draft) this.unsent.delete(key);
        }
      } catch {
        // The folder may be read-only, or the studio stopped. It is tried again with the next edit.
      }
      banner("no-draft", this.isAtRisk ? "Your unsaved work cannot be kept anywhere. Save it soon." : "");
    });
    return this.sending;
  }
}
