import { type Disk, folderOf } from "../wasm.js";
import { budgetKeys, checked, codes, decided, TileproofError, textOf, whole, whole64 } from "./calls.js";
import { Runtime } from "./playing.js";
import type { Budget, Decided, Difficulty, Level, LevelSource, Survey } from "./types.js";

export interface Playing {
  /** What `tileproof calibrate` wrote. Without it the players are simulated, and not calibrated. */
  crowd?: object | string;
  /** 1 by default. */
  seed?: number;
}

export interface SpecOptions {
  /** For a spec that has no `name`. */
  name?: string;
  /** Those that the spec names, such as a crowd, by their paths from it. */
  files?: Record<string, string | Uint8Array>;
}

export interface Changed {
  level: Level;
  changes: string[];
}

const scratch = "/scratch";
const playingKeys = ["crowd", "seed"] as const;

/** Empties a folder, and gives what its files held. */
function takeFiles(disk: Disk, folder: string): [string, Uint8Array][] {
  const names = disk.readdir(folder).filter((name) => name !== "." && name !== "..");
  return names.flatMap((name): [string, Uint8Array][] => {
    const path = `${folder}/${name}`;
    const isFolder = disk.isDir(disk.stat(path).mode);
    const files: [string, Uint8Array][] = isFolder ? takeFiles(disk, path) : [[path, disk.readFile(path)]];
    if (isFolder) disk.rmdir(path);
    else disk.unlink(path);
    return files;
  });
}

/** All that the small build has, and the tools that make and check levels. */
export class Tileproof extends Runtime {
  verify(level: LevelSource, budget: Budget = {}): Decided<{ solution: string[] }> {
    const { calls } = this;
    const reply = calls.withLevel(level, (handle) =>
      calls.within(budget, (control) => calls.call("level_verify", handle, control)),
    );
    return decided(reply, (text) => ({ solution: text ? text.split(" ") : [] }));
  }

  /** Each player plays `plays` games, or 1,000 by default. */
  rate(level: LevelSource, options: Playing & { plays?: number } = {}): Difficulty {
    const { calls } = this;
    const { plays = 0, crowd, seed = 1 } = checked(options, "plays", ...playingKeys);
    const rate = (handle: number, path: string | 0) =>
      calls.call("level_rate_with_crowd", handle, path, whole("plays", plays), whole64("seed", seed), 0, 0);
    return JSON.parse(
      calls.withLevel(level, (handle) => this.withCrowd(crowd, (path) => rate(handle, path))).text,
    );
  }

  /** Decides so many random deals of a layout, or 100 by default, each within the budget. */
  survey(layout: LevelSource, options: Playing & Budget & { deals?: number } = {}): Survey {
    const { calls } = this;
    const {
      deals = 0,
      crowd,
      seed = 1,
      ...budget
    } = checked(options, "deals", ...playingKeys, ...budgetKeys);
    const survey = (handle: number, path: string | 0) =>
      calls.within(budget, (control) =>
        calls.call("layout_survey", handle, path, whole("deals", deals), whole64("seed", seed), control),
      );
    return JSON.parse(
      calls.withLayout(layout, (handle) => this.withCrowd(crowd, (path) => survey(handle, path))).text,
    );
  }

  /** A copy that can be won, by few changes. */
  repair(level: LevelSource, budget: Budget = {}): Decided<Changed> {
    return this.changed(level, budget, (handle, control) => this.calls.call("level_repair", handle, control));
  }

  /** A copy with about this pass rate, from 0 to 1. */
  tune(level: LevelSource, passRate: number, options: Playing & Budget = {}): Decided<Changed> {
    if (typeof passRate !== "number") throw new TileproofError("the pass rate must be a number from 0 to 1");
    const { crowd, seed = 1, ...budget } = checked(options, ...playingKeys, ...budgetKeys);
    return this.changed(level, budget, (handle, control) =>
      this.withCrowd(crowd, (path) =>
        this.calls.call("level_tune", handle, path, passRate, whole64("seed", seed), control),
      ),
    );
  }

  /** One level of a spec, proved and rated, as its pack would hold it. Throws if it misses its target. */
  generate(spec: object | string, options: SpecOptions & { number?: number } = {}): Level {
    const { calls } = this;
    const number = whole("number", checked(options, "number", "name", "files").number ?? 1);
    const made = this.withSpec(spec, options, (path) => calls.make("layout_generate", path, number, 0));
    return JSON.parse(
      calls.using("layout", made, (handle) => calls.call("layout_export", handle, "json").text),
    );
  }

  /** What `tileproof generate` writes, by the files' paths in the pack. `isWhole` is false if some level is rejected. */
  generatePack(
    spec: object | string,
    options: SpecOptions = {},
  ): { files: Record<string, string>; isWhole: boolean; warnings: string[] } {
    const out = ".pack";
    return this.withSpec(spec, checked(options, "name", "files"), (path) => {
      const { code, text } = this.calls.call("pack_generate", path, out, 0);
      const files = takeFiles(this.calls.engine.FS, out).map(([file, bytes]) => [
        file.slice(out.length + 1),
        new TextDecoder().decode(bytes),
      ]);
      return {
        files: Object.fromEntries(files),
        isWhole: code === codes.ok,
        warnings: text ? text.split("\n") : [],
      };
    });
  }

  private changed(
    level: LevelSource,
    budget: Budget,
    change: (handle: number, control: number) => { code: number; text: string },
  ): Decided<Changed> {
    const { calls } = this;
    return calls.withLevel(level, (handle) =>
      decided(
        calls.within(budget, (control) => change(handle, control)),
        (text) => ({
          level: JSON.parse(calls.call("level_export", handle, "json").text),
          changes: text.split("\n").filter(Boolean),
        }),
      ),
    );
  }

  /** The engine's files lie in its own memory, and last for one call. */
  private withFiles<Result>(files: NonNullable<SpecOptions["files"]>, work: () => Result): Result {
    const disk = this.calls.engine.FS;
    disk.mkdirTree(scratch);
    disk.chdir(scratch);
    try {
      for (const [path, content] of Object.entries(files)) {
        if (path.split("/").includes("..")) throw new TileproofError(`${path}: a path here cannot hold '..'`);
        try {
          disk.mkdirTree(folderOf(`${scratch}/${path}`));
          disk.writeFile(`${scratch}/${path}`, content);
        } catch {
          throw new TileproofError(
            `${path}: a file is text or a Uint8Array, and its name is not also a folder's`,
          );
        }
      }
      return work();
    } finally {
      takeFiles(disk, scratch);
    }
  }

  private withCrowd<Result>(crowd: Playing["crowd"], work: (path: string | 0) => Result): Result {
    return crowd === undefined ? work(0) : this.withFiles({ crowd: textOf(crowd) }, () => work("crowd"));
  }

  private withSpec<Result>(
    spec: object | string,
    options: SpecOptions,
    work: (path: string) => Result,
  ): Result {
    const path = `${options.name ?? "level"}.yaml`;
    return this.withFiles({ ...options.files, [path]: textOf(spec) }, () => work(path));
  }
}
