// A real studio on a folder of its own, and a page on it that is worked with the mouse and the keyboard.
const { spawn, spawnSync } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const readline = require("node:readline");
const puppeteer = require("puppeteer-core");

const root = path.resolve(__dirname, "../..");
const tool = process.env.TILEPROOF ?? path.join(root, "build/tileproof");

function onPath(...names) {
  const candidates = names.flatMap((name) =>
    process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, name)),
  );
  const found = candidates.find((file) => fs.existsSync(file));
  if (!found) throw new Error(`${names[0]} is not on PATH`);
  return found;
}

/** Where Firefox puts them. */
const downloads = fs.mkdtempSync(path.join(os.tmpdir(), "downloads-"));
process.on("exit", () => fs.rmSync(downloads, { recursive: true }));

/** One in which pages may change the files that are dropped on them, since no test can answer Chromium's question. */
function trustingProfile() {
  const profile = fs.mkdtempSync(path.join(os.tmpdir(), "profile-"));
  process.on("exit", () => fs.rmSync(profile, { recursive: true, force: true, maxRetries: 5 }));
  const settings = { default_content_setting_values: { file_system_write_guard: 1 } };
  fs.mkdirSync(path.join(profile, "Default"));
  fs.writeFileSync(path.join(profile, "Default/Preferences"), JSON.stringify({ profile: settings }));
  return profile;
}

/** "firefox", or "chromium" with these flags. */
function launch(name, ...flags) {
  if (name === "firefox")
    return puppeteer.launch({
      browser: "firefox",
      executablePath: onPath("firefox-esr", "firefox"),
      extraPrefsFirefox: {
        "browser.download.folderList": 2,
        "browser.download.dir": downloads,
        "browser.download.alwaysOpenPanel": false,
      },
    });
  const args = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    ...flags,
  ];
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  return puppeteer.launch({ executablePath: onPath("chromium"), args, userDataDir: trustingProfile() });
}

class Studio {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), "studio-"));

  write(name, content) {
    const file = path.join(this.folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(
      file,
      typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content),
    );
  }

  read(name) {
    return fs.readFileSync(path.join(this.folder, name), "utf8");
  }

  /** The text of them all. */
  drafts() {
    const folder = ".tileproof-drafts";
    try {
      return fs
        .readdirSync(path.join(this.folder, folder))
        .map((name) => this.read(`${folder}/${name}`))
        .join();
    } catch (error) {
      if (error.code === "ENOENT") return "";
      throw error;
    }
  }

  run(...args) {
    return spawnSync(tool, args, { cwd: this.folder, encoding: "utf8" });
  }

  verify(name, ...options) {
    return JSON.parse(this.run("verify", name, "--format", "json", ...options).stdout);
  }

  async start(port = 0) {
    const args = ["studio", "--no-open", "--port", port];
    this.process = spawn(tool, args, { cwd: this.folder, stdio: ["ignore", "pipe", "ignore"] });
    [this.address] = await once(readline.createInterface(this.process.stdout), "line");
  }

  async stop() {
    if (this.process?.kill()) await once(this.process, "exit");
    this.process = undefined;
  }

  async remove() {
    await this.stop();
    fs.rmSync(this.folder, { recursive: true });
  }
}

/** Places on a board are in tiles, so 0.5, 0.5 is the middle of the tile at 0, 0. */
class Designer {
  errors = [];
  origin = [0, 0];

  constructor(page, studio) {
    this.page = page;
    this.view = page;
    this.studio = studio;
    page.on("pageerror", (error) => this.errors.push(error.message));
  }

  static async at(browser, studio, viewport = { width: 1280, height: 800 }) {
    const designer = new this(await browser.newPage(), studio);
    await designer.page.setViewport(viewport);
    return designer;
  }

  async visit(hash) {
    await this.page.goto(this.studio.address + hash);
  }

  /** The folder, or one of its files. */
  async open(file) {
    await this.visit(file ? `#file=${encodeURIComponent(file)}` : "");
    await this.sees(file ? "#verdict" : "#new");
  }

  async startLevel(game, how = "blank") {
    await this.open();
    await this.click("#new");
    await this.page.select("#new-game", game);
    await this.answer(how);
    await this.sees("#verdict");
  }

  /** Returns what the file then holds. */
  async save(file, { isNew = false } = {}) {
    await this.keys("Control+s");
    if (isNew) {
      await this.type("#file-name", file);
      await this.answer("save");
    }
    await this.saved(file);
    return JSON.parse(this.studio.run("convert", file, "--to", "json").stdout);
  }

  saved(file) {
    return this.until(
      () => this.text("#saved"),
      (text) => text === file,
      `waited for ${file} to be saved`,
    );
  }

  /** A designer who sees and works only what that frame shows. */
  async inFrame(selector) {
    const element = await this.page.waitForSelector(selector);
    const { x, y } = await element.boundingBox();
    return Object.assign(Object.create(this), { view: await element.contentFrame(), origin: [x, y] });
  }

  text(selector) {
    return this.view.evaluate((own) => document.querySelector(own)?.textContent ?? null, selector);
  }

  count(selector) {
    return this.view.evaluate((own) => document.querySelectorAll(own).length, selector);
  }

  async until(look, isRight, what) {
    let seen;
    for (
      const end = Date.now() + 30_000;
      Date.now() < end;
      await new Promise((done) => setTimeout(done, 15))
    ) {
      seen = await look();
      if (isRight(seen)) return seen;
    }
    throw new Error(`${what}, but found ${JSON.stringify(seen)}; the page's errors: ${this.errors}`);
  }

  sees(selector, pattern = /(?:)/) {
    return this.until(
      () => this.text(selector),
      (text) => text !== null && pattern.test(text),
      `waited for ${pattern} in ${selector}`,
    );
  }

  counts(selector, count) {
    return this.until(
      () => this.count(selector),
      (found) => found === count,
      `waited for ${count} of ${selector}`,
    );
  }

  async click(selector) {
    await this.sees(`${selector}:not(:disabled)`);
    await this.view.click(selector);
  }

  /** A dialog's button. */
  answer(value) {
    return this.click(`dialog button[value=${value}]`);
  }

  async type(selector, text) {
    await this.click(selector);
    await this.keys("Control+a");
    await this.page.keyboard.type(text);
  }

  /** A field takes its value when it is left. */
  async enter(selector, text) {
    await this.type(selector, text);
    await this.page.$eval(selector, (input) => input.blur());
  }

  async keys(...chords) {
    const { keyboard } = this.page;
    for (const chord of chords) {
      const [key, ...held] = chord.split("+").reverse();
      for (const modifier of held) await keyboard.down(modifier);
      await keyboard.press(key);
      for (const modifier of held) await keyboard.up(modifier);
    }
  }

  async onScreen(place) {
    const board = "#canvas, #table svg";
    await this.sees(board);
    const convert = (drawing, [x, y]) => {
      const point = new DOMPoint(x, y).matrixTransform(drawing.getScreenCTM());
      return [point.x, point.y];
    };
    const [x, y] = await this.view.$eval(board, convert, place);
    return [this.origin[0] + x, this.origin[1] + y];
  }

  async point(...places) {
    for (const place of places) await this.page.mouse.click(...(await this.onScreen(place)));
  }

  async drag(from, to, steps = 2) {
    const { mouse } = this.page;
    await mouse.move(...(await this.onScreen(from)));
    await mouse.down();
    await mouse.move(...(await this.onScreen(to)), { steps });
    await mouse.up();
  }

  /** The middle of each frame of the hint. */
  async hint() {
    await this.click("#hint");
    await this.sees(".hint");
    return this.view.$$eval(".hint", (frames) =>
      frames.map(({ x, y }) => [x.baseVal.value + 0.5, y.baseVal.value + 0.5]),
    );
  }
}

module.exports = { root, downloads, launch, Studio, Designer };
