// The folder's screen. It lists the files at once, and fills in each level as the engine gets to it.
import { byId, html, present } from "../../../report/page/dom";
import { counted } from "../../../report/page/words";
import type { Listing } from "../calls";
import { button, list, refiller } from "../controls";
import { type Draft, keyOf } from "../drafts";
import { ask, causeOf, Lane, Overtaken } from "../engine";
import { byName } from "../level";
import { keepDoing } from "../signal";
import type { Studio } from "../studio";
import { Unreachable } from "../transport";
import { draftCard, type Entry, levelCard, needsAttention, waitingCard } from "./cards";
import { drawCurve } from "./curve";
import { startNewLevel } from "./new_level";

interface Known {
  stamp: string;
  entries: Entry[];
  /** For a file that holds no level. */
  looksLikeLevel?: boolean;
}

/** By file. It lasts while a level is open, so that coming back is quick. */
const known = new Map<string, Known>();
const cards = new WeakMap<Entry, HTMLElement>();
let scrolledTo = 0;

export const forgetFiles = () => known.clear();

const folderOf = (file: string) => file.slice(0, file.lastIndexOf("/") + 1);

class FolderScreen {
  private readonly tally = html("small", { id: "folder-tally" });
  private readonly search = html("input", {
    id: "search",
    type: "search",
    placeholder: "Search",
    "aria-label": "Search",
  });
  private readonly top = html("div");
  private readonly shelves = html("div");
  private readonly rest = html("div", { id: "skipped", class: "aside" });
  private readonly fillRest = refiller(this.rest);
  private readonly sections = new Map<
    string,
    { element: HTMLElement; grid: HTMLElement; fillCurve: ReturnType<typeof refiller> }
  >();
  private readonly waiting = new Map<string, HTMLElement>();
  readonly main = html("main", { class: "folder" }, this.top, this.shelves, this.rest);
  readonly header: HTMLElement;
  private readonly lane = new Lane();
  private files: Listing["files"] = [];
  private isWorking = false;
  private drawnAt = 0;

  constructor(
    private readonly studio: Studio,
    private readonly drafts: Map<string, Draft>,
    private readonly life: AbortSignal,
  ) {
    const create = button("New level", () => startNewLevel(studio.drafts), { id: "new", class: "primary" });
    this.header = html(
      "header",
      {},
      html("div", { class: "title" }, html("h1", {}, studio.listing.folder), this.tally),
      this.search,
      ...(studio.host.folderActions?.() ?? []),
      create,
    );
    const caveats = studio.host.caveats?.map((text) => html("p", { class: "aside" }, text));
    if (caveats) this.main.prepend(html("div", { id: "caveats" }, ...caveats));
    this.search.addEventListener("input", () => this.draw());
    life.addEventListener("abort", () => {
      scrolledTo = this.main.scrollTop;
      this.lane.cancel();
    });
  }

  take(listing: Listing) {
    const isSame = JSON.stringify(listing) === JSON.stringify(this.studio.listing) && this.drawnAt > 0;
    this.studio.listing = listing;
    this.files = [...listing.files].sort(
      (a, b) => byName(folderOf(a.file), folderOf(b.file)) || byName(a.file, b.file),
    );
    if (!isSame) this.draw();
    this.work();
  }

  private knownOf({ file, stamp }: Listing["files"][0]): Known | undefined {
    const found = known.get(file);
    return found?.stamp === stamp ? found : undefined;
  }

  private async work() {
    if (this.isWorking) return;
    this.isWorking = true;
    const due = this.files.filter((file) => !this.knownOf(file));
    try {
      for (const file of due) {
        known.set(file.file, await this.summarise(file));
        if (performance.now() - this.drawnAt > 300) this.draw();
      }
    } catch (error) {
      // What is left is tried again with the next listing.
      if (!(error instanceof Overtaken || error instanceof Unreachable)) throw error;
    }
    this.isWorking = false;
    if (due.length > 0 && !this.life.aborted) this.draw();
  }

  private async summarise({ file, stamp, error }: Listing["files"][0]): Promise<Known> {
    if (this.life.aborted) throw new Overtaken();
    const broken = (cause: string) => ({ stamp, entries: [{ file, part: "", error: cause }] });
    if (error) return broken(error);
    const entries: Entry[] = [];
    try {
      for (;;) {
        const { levels, count, looks_like_level } = await this.lane.ask("summarise", {
          file,
          from: entries.length,
        });
        entries.push(...levels.map((level) => ({ ...level, file })));
        if (entries.length >= count) return { stamp, entries, looksLikeLevel: looks_like_level };
      }
    } catch (failure) {
      if (failure instanceof Overtaken || failure instanceof Unreachable) throw failure;
      return broken(causeOf(failure));
    }
  }

  private cardOf(entry: Entry): HTMLElement {
    const card = cards.get(entry) ?? levelCard(entry);
    cards.set(entry, card);
    card.classList.toggle("unsaved", this.drafts.has(keyOf({ ...entry, draft: "" })));
    return card;
  }

  private sectionOf(folder: string) {
    const old = this.sections.get(folder);
    if (old) return old;
    const [curve, grid] = [html("div"), html("div", { class: "cards" })];
    const element = html("section", {}, folder && html("h2", {}, folder), curve, grid);
    const section = { element, grid, fillCurve: refiller(curve) };
    this.sections.set(folder, section);
    return section;
  }

  private draw() {
    this.drawnAt = performance.now();
    const wanted = this.search.value.trim().toLowerCase();
    const shelves = new Map<string, { entries: Entry[]; cards: HTMLElement[] }>();
    for (const file of this.files) {
      const found = this.knownOf(file);
      const shelf = shelves.get(folderOf(file.file)) ?? { entries: [], cards: [] };
      if (!found && !this.waiting.has(file.file)) this.waiting.set(file.file, waitingCard(file.file));
      const own = found
        ? found.entries.map((entry) => this.cardOf(entry))
        : present([this.waiting.get(file.file)]);
      shelf.entries.push(...(found?.entries ?? []));
      shelf.cards.push(...own.filter((card) => card.textContent?.toLowerCase().includes(wanted)));
      shelves.set(folderOf(file.file), shelf);
    }
    const shown = [...shelves]
      .filter(([, shelf]) => shelf.cards.length > 0)
      .map(([folder, shelf]) => {
        const { element, grid, fillCurve } = this.sectionOf(folder);
        fillCurve(
          shelf.entries.map((entry) => [entry.file, entry.pass_rate?.value, entry.verdict]),
          () => drawCurve(shelf.entries),
        );
        arrange(grid, shelf.cards);
        return element;
      });
    arrange(this.shelves, shown);
    this.drawRest(
      [...shelves.values()].flatMap((shelf) => shelf.entries),
      shown.length === 0,
    );
  }

  private drawRest(entries: Entry[], isBare: boolean) {
    const found = this.files.map((file) => this.knownOf(file));
    const waiting = found.filter((one) => !one).length;
    const troubled = entries.filter(needsAttention).length;
    this.tally.textContent = present([
      counted(entries.length, "level"),
      troubled > 0 && `${troubled} to look at`,
      waiting > 0 && `${counted(waiting, "file")} to go`,
    ]).join(" · ");

    const others = this.files.filter((_, i) => found[i]?.entries.length === 0);
    const doubtful = others.filter((file) => this.knownOf(file)?.looksLikeLevel).map(({ file }) => file);
    const { is_cut_short: isCutShort } = this.studio.listing;
    const bareText = this.search.value
      ? "No level matches that."
      : "There are no levels here yet. Start with New level.";
    this.fillRest([isBare, bareText, others.length, doubtful, isCutShort], () =>
      present([
        isBare && html("p", { class: "empty" }, bareText),
        isCutShort &&
          html(
            "p",
            { class: "warning" },
            "This folder is too large to list whole. Open the studio on a folder within it.",
          ),
        doubtful.length > 0 &&
          html("p", {}, "These look like levels, but are not read as any. They may need --game or --import:"),
        doubtful.length > 0 && list(doubtful),
        others.length > doubtful.length &&
          html("p", {}, `${counted(others.length - doubtful.length, "other file")} skipped.`),
      ]),
    );
  }

  /** Those that no file's card stands for. */
  drawDrafts() {
    const orphans = [...this.drafts.values()].filter(
      ({ source }) => !this.files.some(({ file }) => file === source.file),
    );
    if (orphans.length > 0)
      this.top.append(
        html(
          "section",
          { id: "drafts" },
          html("h2", {}, "Not saved yet"),
          html("div", { class: "cards" }, ...orphans.map(draftCard)),
        ),
      );
  }
}

/** An element that is where it belongs is left alone, so that a click on it is not lost. */
function arrange(parent: HTMLElement, children: HTMLElement[]) {
  const wanted = new Set<Element>(children);
  for (const old of [...parent.children]) if (!wanted.has(old)) old.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

export async function showFolder(studio: Studio, life: AbortSignal) {
  const [listing, drafts] = await Promise.all([ask("list", {}, life), studio.drafts.all()]);
  if (life.aborted) return;
  const screen = new FolderScreen(studio, drafts, life);
  screen.take(listing);
  screen.drawDrafts();
  document.title = `${listing.folder} · tileproof`;
  byId("screen").replaceChildren(screen.header, screen.main);
  screen.main.scrollTop = scrolledTo;
  // A studio that has stopped has a banner of its own.
  keepDoing(life, () =>
    ask("list", {}, life).then(
      (now) => screen.take(now),
      () => {},
    ),
  );
}
