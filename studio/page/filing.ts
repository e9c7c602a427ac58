// Keeps a level's work and its file in step: opening, saving, drafts, and changes that others make on disk.
import { html, say } from "../../report/page/dom";
import type { Opened, Saved } from "./calls";
import { button, download, field, list, textInput } from "./controls";
import { type Drafts, keyOf, type Source } from "./drafts";
import { Work } from "./edit/work";
import { ask, causeOf } from "./engine";
import { stemOf } from "./level";
import { banner, choose, complain, sentence, toast } from "./notices";
import { keepDoing, Signal } from "./signal";
import { addressOf, folderAddress, routeOf } from "./studio";
import { Unreachable } from "./transport";

type Refusal = Exclude<Saved, { outcome: "saved" }>;

export class Filing {
  readonly changed = new Signal();
  private isBusy = false;
  /** The stamp of the files that it was read with, such as tilesets. */
  private settings = "";

  /** Nothing if its life has ended meanwhile. */
  static async open(drafts: Drafts, source: Source, life: AbortSignal): Promise<Filing | undefined> {
    const draft = (await drafts.all()).get(keyOf(source));
    // A draft is opened even if its file has been broken since. The watch on the file then says so.
    const asked = source.file ? ask("open", source) : undefined;
    const opened = await (draft ? asked?.catch(() => undefined) : asked);
    if (life.aborted) return undefined;
    const document = opened?.document ?? draft?.document;
    if (!document)
      throw new Error(source.file ? `${source.file}: there is no such file` : "this draft is gone");

    const work = new Work(source, document);
    work.fileWarnings = opened?.warnings ?? [];
    if (opened?.document) work.markSaved(work.sketch);
    const filing = new Filing(drafts, work, draft?.version ?? opened?.version ?? "", life);
    filing.settings = opened?.settings ?? "";
    if (draft) drafts.claim(draft);
    if (draft && opened?.document) {
      work.adopt(draft.document);
      banner(
        "restored",
        "These are your unsaved changes from before.",
        button("Discard them", () => filing.discard()),
        button("Keep them", () => banner("restored")),
      );
    }
    return filing;
  }

  private constructor(
    private readonly drafts: Drafts,
    readonly work: Work,
    /** Of the file that the work is based on. Saving replaces no other. */
    private version: string,
    life: AbortSignal,
  ) {
    work.changed.listen(() => work.isMidStroke || this.keepDraft());
    keepDoing(life, () => this.watch(life));
  }

  save(): Promise<void> {
    const { file } = this.work.source;
    return file ? this.guarded(() => this.write(file, this.version)) : this.saveAs();
  }

  saveAs(): Promise<void> {
    const { file } = this.work.source;
    const name = file ? file.replace(/(\.[^./]*)?$/, "-copy.json") : `${this.work.sketch.level.name}.json`;
    return this.guarded(() => this.writeNew(name));
  }

  /** It needs no engine, so it works when the studio has stopped. */
  download() {
    const { level, carried } = this.work.document;
    const own = JSON.stringify(level, null, 2);
    // What is carried is JSON or YAML text, and JSON's values are YAML too.
    const isYaml = carried !== undefined && !carried.startsWith("{");
    const lines = Object.entries(level).flatMap(([key, value]) =>
      value === undefined ? [] : [`${key}: ${JSON.stringify(value)}\n`],
    );
    const text = isYaml
      ? lines.join("") + carried
      : carried
        ? `${own.slice(0, -2)},\n  ${carried.slice(1)}\n`
        : `${own}\n`;
    download(`${level.name}.${isYaml ? "yaml" : "json"}`, text);
  }

  async discard() {
    const { source } = this.work;
    const opened = source.file ? await ask("open", source).catch(() => undefined) : undefined;
    if (opened?.document) return this.take(opened, "Your changes are discarded. Undo brings them back.");
    const warning = say("There is no file to go back to, so it will be gone.");
    if (!(await choose("Discard this level?", [warning], { discard: "Discard" }))) return;
    await this.drafts.drop(source);
    location.hash = folderAddress;
  }

  private keepDraft() {
    const { source, isDirty, document } = this.work;
    if (isDirty) this.drafts.keep(source, this.version, document);
    else this.drafts.drop(source);
  }

  /** One thing at a time is done to the file. */
  private async guarded(work: () => Promise<void>) {
    if (this.isBusy) return;
    this.isBusy = true;
    try {
      await work();
    } catch (error) {
      const choice = await choose(
        "That did not work",
        [say(sentence(causeOf(error)))],
        { download: "Download a copy" },
        "Close",
      );
      if (choice) this.download();
    } finally {
      this.isBusy = false;
    }
  }

  private async writeNew(suggested: string, complaint = ""): Promise<void> {
    const input = textInput("file-name", suggested, () => {});
    const help = html(
      "p",
      { class: "aside" },
      "In the studio's folder. The name ends in .json, .yaml, .tmx or .csv.",
    );
    const body = [field("File", input), complaint ? html("p", { class: "bad" }, complaint) : help];
    if (!(await choose("Save as", body, { save: "Save" }))) return;
    const typed = input.value.trim().replaceAll("\\", "/");
    const file = /\.[a-z]\w*$/i.test(typed) ? typed : `${typed}.json`;
    try {
      await this.write(file, "", { isNew: true });
    } catch (error) {
      if (error instanceof Unreachable) throw error;
      await this.writeNew(file, sentence(causeOf(error)));
    }
  }

  private async write(
    file: string,
    version: string,
    { isNew = false, acceptsLosses = false } = {},
  ): Promise<void> {
    const { work } = this;
    const { sketch, source } = work;
    // A level that had its file's name goes on having it.
    const isRenamed = isNew && [stemOf(source.file), "untitled"].includes(sketch.level.name);
    const written = isRenamed ? { ...sketch, level: { ...sketch.level, name: stemOf(file) } } : sketch;
    const part = isNew ? "" : source.part;
    const answer = await ask("save", {
      ...work.documentOf(written),
      file,
      part,
      version,
      accept_losses: acceptsLosses,
    });
    if (answer.outcome !== "saved") {
      if (isNew && answer.outcome === "conflict")
        throw new Error(`${file}: this file exists; choose another name`);
      if (isNew && answer.outcome === "unwritable") throw new Error(answer.losses.join("; "));
      return this.offerWaysOn(answer, file, version, isNew);
    }
    this.version = answer.version;
    this.settings = answer.settings;
    work.fileWarnings = [];
    if (isNew) {
      this.drafts.drop(source);
      work.source = { file, part: "", draft: "" };
      if (keyOf(routeOf(location.hash)?.source ?? work.source) === keyOf(source))
        history.replaceState(null, "", addressOf(work.source, routeOf(location.hash)?.isPlayed));
      if (isRenamed && work.sketch === sketch) work.edit(written);
    }
    this.settle(written);
    const message = [`Saved ${file}.`, ...answer.remarks].join(" ");
    // What was lost must not stay on the screen as if the file had it.
    if (acceptsLosses && work.sketch === written) await this.reload(message);
    else toast(message);
  }

  private async offerWaysOn(refusal: Refusal, file: string, version: string, isNew: boolean): Promise<void> {
    let choice: "copy" | "load" | "overwrite" | "lose" | undefined;
    if (refusal.outcome === "conflict" && refusal.version === "") {
      choice = await choose(`${file} is gone`, [say("It was moved or deleted after you opened it.")], {
        overwrite: "Save it again",
        copy: "Save as…",
      });
    } else if (refusal.outcome === "conflict") {
      choice = await choose(
        `${file} has changed on disk`,
        [say("Something else saved it after you opened it. Nothing has been overwritten.")],
        { copy: "Save mine as a copy", load: "Load theirs", overwrite: "Overwrite theirs" },
      );
    } else if (refusal.outcome === "lossy") {
      choice = await choose(`Saving as ${file} would lose`, [list(refusal.losses.map(sentence))], {
        copy: "Save a copy",
        lose: "Save anyway",
      });
    } else {
      choice = await choose(`${file} cannot be saved as it is`, [list(refusal.losses.map(sentence))], {
        copy: "Save a copy",
      });
    }
    if (choice === "copy") await this.writeNew(refusal.copy);
    if (choice === "load") await this.reload("Their version is loaded. Undo brings yours back.");
    if (choice === "lose") await this.write(file, version, { isNew, acceptsLosses: true });
    if (choice === "overwrite" && refusal.outcome === "conflict") await this.write(file, refusal.version);
  }

  private async reload(message: string) {
    this.take(await ask("open", this.work.source), message);
  }

  private take(opened: Opened, message: string) {
    if (!opened.document) throw new Error(`${this.work.source.file}: there is no such file`);
    this.version = opened.version;
    this.settings = opened.settings;
    this.work.fileWarnings = opened.warnings ?? [];
    this.work.adopt(opened.document);
    this.settle(this.work.sketch);
    toast(message);
  }

  private settle(saved: Work["sketch"]) {
    this.work.markSaved(saved);
    this.keepDraft();
    for (const id of ["on-disk", "restored"]) banner(id);
    this.changed.send();
  }

  private async watch(life: AbortSignal) {
    const { work, version } = this;
    const { file, part } = work.source;
    const isOutOfDate = () => life.aborted || this.isBusy || this.version !== version;
    if (this.isBusy) return;
    try {
      // A new level has no file to watch, but should still learn that the studio has stopped.
      if (!file) return void (await ask("cancel", { lane: "", turn: 0 }));
      const opened = await ask("open", { file, part, known: version + this.settings });
      if (isOutOfDate()) return;
      if (opened.version === version && !opened.document) return banner("on-disk");
      if (!opened.document)
        return banner("on-disk", `${file} has been moved or deleted. Save writes it again.`);
      const news = `${opened.version === version ? "A tileset, an adapter or tileproof.yaml" : file} has changed on disk`;
      if (work.isDirty || work.isMidStroke) this.warnOfChange(news);
      else this.take(opened, `${news}, so the level is reloaded.`);
    } catch (error) {
      if (!isOutOfDate() && !(error instanceof Unreachable))
        banner(
          "on-disk",
          `The file has changed on disk, and cannot be read now. ${sentence(causeOf(error))}`,
        );
    }
  }

  private warnOfChange(news: string) {
    const load = () =>
      this.guarded(() => this.reload("Their version is loaded. Undo brings yours back.")).catch(complain);
    banner(
      "on-disk",
      `${news}, and you have unsaved changes.`,
      button("Save mine as a copy", () => this.saveAs()),
      button("Load theirs", load),
    );
  }
}
