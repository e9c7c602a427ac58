const assert = require("node:assert/strict");
const fs = require("node:fs");
const { link, scenario } = require("./scenario");
const { root } = require("./support");

const files = { "a.json": { ...link("A A . ."), meta: { by: "design" } } };
const theirs = link("B B B B B B");

/** It has four tiles then. */
async function openAndEdit(designer, file = "a.json") {
  await designer.open(file);
  await designer.drag([2.5, 0.5], [3.5, 0.5]);
  await designer.sees("#saved", /unsaved changes/);
}

scenario(
  "a file that changes on disk is reloaded",
  files,
  async (designer, studio) => {
    await designer.open("a.json");
    studio.write("a.json", "{");
    await designer.sees("#on-disk", /cannot be read now/);
    studio.write("a.json", theirs);
    await designer.sees("#count", /^6 tiles/);
    await designer.counts("#on-disk", 0);
    assert.equal(await designer.text("#saved"), "a.json");
  },
  { needs: "disk" },
);

scenario(
  "a conflict on disk overwrites nothing, and offers a copy",
  files,
  async (designer, studio) => {
    await openAndEdit(designer);
    studio.write("a.json", theirs);
    await designer.sees("#on-disk", /you have unsaved changes/);
    await designer.click("#save");
    await designer.sees("dialog", /has changed on disk/);
    await designer.answer("copy");
    await designer.sees("#file-name");
    await designer.answer("save");
    await designer.sees("#saved", /^a-copy.json$/);
    const { grid, meta } = JSON.parse(studio.read("a-copy.json"));
    assert.deepEqual([grid, meta], [["A A A A"], { by: "design" }]);
    assert.deepEqual(JSON.parse(studio.read("a.json")), theirs);
  },
  { needs: "disk" },
);

scenario(
  "their version is loaded, and undo brings mine back",
  files,
  async (designer, studio) => {
    await openAndEdit(designer);
    studio.write("a.json", theirs);
    await designer.click("#save");
    await designer.answer("load");
    await designer.sees("#count", /^6 tiles/);
    await designer.keys("Control+z");
    const { grid, meta } = await designer.save("a.json");
    assert.deepEqual([grid, meta], [["A A A A"], { by: "design" }]);
  },
  { needs: "disk" },
);

const noted = "game: link\ngrid: [A A . .] # for the tutorial\n";

scenario("saving says what would be lost", { "a.yaml": noted }, async (designer, studio) => {
  await openAndEdit(designer, "a.yaml");
  await designer.click("#save");
  await designer.sees("dialog", /would lose.*comments/);
  assert.equal(studio.read("a.yaml"), noted);
  await designer.answer("lose");
  await designer.saved("a.yaml");
  assert.match(studio.read("a.yaml"), /^game: link$.*A A A A/ms);
});

scenario("a new name never replaces a file", files, async (designer, studio) => {
  await designer.startLevel("link");
  await designer.drag([0.5, 0.5], [1.5, 0.5]);
  await designer.click("#save");
  await designer.type("#file-name", "a");
  await designer.answer("save");
  await designer.sees("dialog", /this file exists/);
  assert.deepEqual(JSON.parse(studio.read("a.json")), files["a.json"]);
});

scenario("unsaved work outlives the page", files, async (designer) => {
  await openAndEdit(designer);
  await designer.page.goto("about:blank");
  await designer.open("a.json");
  await designer.sees("#restored");
  await designer.sees("#count", /^4 tiles/);
});

scenario(
  "unsaved work outlives a stopped studio",
  files,
  async (designer, studio) => {
    await openAndEdit(designer);
    const { port } = new URL(studio.address);
    await studio.stop();
    await designer.sees("#stopped");
    await designer.keys("e");
    await designer.point([0.5, 0.5]);
    await designer.sees("#verdict", /No verdict/);
    await studio.start(port);
    await designer.open("a.json");
    await designer.sees("#count", /^3 tiles/);

    // On another port the browser's own copy is out of reach.
    await designer.until(
      () => studio.drafts(),
      (drafts) => drafts.includes(". A A A"),
      "waited for the draft to reach the folder",
    );
    await studio.stop();
    await studio.start();
    await designer.open("a.json");
    assert.deepEqual((await designer.save("a.json")).grid, [". A A A"]);
    await designer.until(
      () => studio.drafts(),
      (drafts) => drafts === "",
      "waited for the draft to go",
    );
  },
  { needs: "server" },
);

const sheet = { "tileproof.yaml": "game: link\n", "a.csv": "A,.\n.,A\n" };

scenario(
  "a change to the folder's settings reaches the level and its card",
  sheet,
  async (designer, studio) => {
    await designer.open();
    await designer.sees(".card", /solvable/);
    await designer.click(".card");
    await designer.sees("#verdict", /Solvable/);
    studio.write("tileproof.yaml", "game: link\nrules: {turns: 0}\n");
    await designer.sees("#verdict", /Cannot be won/);
    await designer.click("#to-folder");
    await designer.sees(".card", /cannot be won/);
  },
  { needs: "disk" },
);

scenario("one tab never drops another's unsaved work", files, async (designer, studio) => {
  const other = await designer.constructor.at(designer.page.browser(), studio);
  await other.open("a.json");
  await designer.page.bringToFront();
  await openAndEdit(designer);
  await designer.open();
  await other.page.bringToFront();
  await other.point([2.5, 0.5]);
  await other.keys("Control+z");
  await other.open();
  await other.page.close();
  await designer.open("a.json");
  await designer.sees("#count", /^4 tiles/);
});

scenario(
  "the draft of a deleted file can be discarded",
  files,
  async (designer, studio) => {
    await openAndEdit(designer);
    fs.rmSync(`${studio.folder}/a.json`);
    await designer.click("#more");
    await designer.answer("discard");
    await designer.sees("dialog", /no file to go back to/);
    await designer.answer("discard");
    await designer.sees("#skipped", /no levels here yet/);
    assert.equal(await designer.count(".card"), 0);
  },
  { needs: "disk" },
);

scenario("after a save with losses the screen shows what the file holds", {}, async (designer, studio) => {
  fs.cpSync(`${root}/examples/adapters/tile-match`, studio.folder, { recursive: true });
  await designer.open("LevelData_1.json");
  await designer.keys("d");
  await designer.sees("#verdict", /^(Solvable|Cannot be won)/);
  await designer.click("#save");
  await designer.answer("lose");
  await designer.sees("#verdict", /deals solvable/);
});
