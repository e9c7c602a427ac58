// What only the studio as one file does.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { link, pile, row, scenario } = require("./scenario");
const { root } = require("./support");

const lone = { needs: "one file" };

async function hand(designer, ...names) {
  await designer.welcome();
  await designer.hand(...names.map((name) => path.join(designer.studio.folder, name)));
}

scenario(
  "one file is opened by itself, and saved",
  { "第 1 关.json": link("A A . ."), "b.json": row("AAA") },
  async (designer) => {
    await hand(designer, "第 1 关.json");
    await designer.sees("#verdict", /Solvable/);
    await designer.sees("#alone", /Only these files are read/);
    await designer.drag([2.5, 0.5], [3.5, 0.5]);
    assert.deepEqual((await designer.save("第 1 关.json")).grid, ["A A A A"]);

    await hand(designer, "第 1 关.json", "b.json");
    await designer.sees("#folder-tally", /^2 levels$/);
    await designer.click("#open-another");
    await designer.sees("#welcome");
  },
  lone,
);

scenario(
  "unsaved work never moves to another project's file of the same name",
  { "a/1.json": link("A A . ."), "b/1.json": link("B B B B B B") },
  async (designer) => {
    await hand(designer, "a/1.json");
    await designer.drag([2.5, 0.5], [3.5, 0.5]);
    await designer.sees("#saved", /unsaved changes/);
    await hand(designer, "b/1.json");
    await designer.sees("#count", /^6 tiles/);
    await hand(designer, "a/1.json");
    await designer.sees("#count", /^4 tiles/);
  },
  lone,
);

scenario(
  "a folder with no settings in sight says so",
  { "a.json": row("AAA") },
  async (designer, studio) => {
    await designer.open();
    await designer.sees("#caveats", /no tileproof.yaml/);
    studio.write("tileproof.yaml", "game: stack\n");
    await designer.open();
    assert.doesNotMatch(await designer.text("#caveats"), /tileproof.yaml/);
  },
  lone,
);

scenario(
  "a tab that is reloaded keeps its own folder, and a drop does not close its level",
  { "a/1.json": link("A A"), "b/1.json": link("B B B B") },
  async (designer, studio) => {
    await hand(designer, "a");
    await designer.sees(".card");
    await designer.page.evaluate(() => location.assign("#file=1.json"));
    await designer.sees("#count", /^2 tiles/);
    await designer.hand(`${studio.folder}/b`);
    await designer.sees("#toast", /go back to the folder/);
    const other = await designer.constructor.at(designer.page.browser(), studio);
    await hand(other, "b");
    await other.sees(".card");
    await designer.page.bringToFront();
    await designer.page.reload();
    await designer.sees("#count, #reopen", /^2 tiles|^Reopen a$/);
    await other.page.close();
  },
  { needs: "drops" },
);

scenario(
  "designers' own files get the tool's verdicts",
  {},
  async (designer, studio) => {
    fs.cpSync(`${root}/tests/samples/designers`, `${studio.folder}/designers`, { recursive: true });
    fs.cpSync(`${root}/tests/samples/format-1/sheets`, `${studio.folder}/sheets`, { recursive: true });
    fs.cpSync(`${root}/examples/adapters/tile-match`, `${studio.folder}/own`, { recursive: true });
    const encoded = ["gbk.csv", "shift-jis.csv", "utf-16.tsv", "western.csv"].map((name) => `sheets/${name}`);
    await designer.open();
    for (const file of [...encoded, "designers/board.tmx", "designers/grid.tmj", "own/LevelData_1.json"]) {
      await designer.page.evaluate((own) => location.assign(`#file=${encodeURIComponent(own)}`), file);
      await designer.sees("#saved", new RegExp(file));
      await designer.sees("#verdict", /olvable|Cannot be won/);
      if (file.startsWith("own")) continue;
      const isSolvable = studio.verify(file).verdict === "solvable";
      assert.match(await designer.text("#verdict"), isSolvable ? /^Solvable/ : /^Cannot be won/);
      const { grid = [], tiles = [] } = JSON.parse(studio.run("convert", file, "--to", "json").stdout);
      const kinds = [...grid.join(" ").split(/[ .#]+/), ...tiles.map((tile) => tile.kind)].filter(Boolean);
      const palette = await designer.page.$$eval(".kind", (all) => all.map((kind) => kind.title));
      assert.deepEqual(
        kinds.filter((kind) => !palette.includes(kind)),
        [],
      );
    }
  },
  lone,
);

scenario(
  "an adapter that never ends is stopped",
  { "tileproof.yaml": "import: in.jq\n", "in.jq": "until(false; .)", "a.json": { own: 1 } },
  async (designer) => {
    await designer.visit("#file=a.json");
    await designer.sees("#screen", /time limit/);
  },
  lone,
);

scenario(
  "a playable report is played to a win by hints, with nothing beside it",
  { "levels/a.json": link("A B", "A B"), "levels/b.json": { ...pile("AAA"), name: "</script><b>x" } },
  async (designer, studio) => {
    assert.equal(studio.run("report", "levels", "--out", "report.html", "--playable").status, 0);
    fs.rmSync(`${studio.folder}/levels`, { recursive: true });
    await designer.page.goto(pathToFileURL(`${studio.folder}/report.html`).href);
    for (const [index, moves] of [2, 3].entries()) {
      await designer.click(`#rows > :nth-child(${index + 1}) .thumbnail`);
      await designer.sees("#detail[open]");
      await designer.click("#play");
      const player = await designer.inFrame("#playing iframe");
      for (let move = 1; move <= moves; ++move) {
        await player.point(...(await player.hint()));
        await player.sees("#tally", new RegExp(`^${move} move`));
      }
      await player.sees("#ending", /You won/);
      await designer.click("#stop-playing");
      await designer.counts("#playing", 0);
      await designer.click("#close");
    }
  },
  lone,
);
