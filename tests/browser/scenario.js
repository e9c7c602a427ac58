// A test that has a studio on a new folder, and a page. TILEPROOF_BROWSER names the browser. With TILEPROOF_STUDIO it is
// the studio as one file.
const assert = require("node:assert/strict");
const { test } = require("node:test");
const { loneDesigners } = require("./lone");
const { Designer, launch, Studio } = require("./support");

const browserName = process.env.TILEPROOF_BROWSER ?? "chromium";
const isLone = Boolean(process.env.TILEPROOF_STUDIO);

/** What a scenario may need. Firefox shows a page only copies of files. */
const offered = {
  server: !isLone,
  "one file": isLone,
  disk: !isLone || browserName === "chromium",
  drops: isLone && browserName === "chromium",
};

const scenarios = [];

/** `files` are in the folder at the start, by their names. */
function scenario(name, files, steps, { viewport, needs } = {}) {
  if (needs === undefined || offered[needs]) scenarios.push({ name, files, steps, viewport });
}

async function play(browser, { files, steps, viewport }) {
  const studio = new Studio();
  for (const [file, content] of Object.entries(files)) studio.write(file, content);
  if (!isLone) await studio.start();
  const designer = await (isLone ? loneDesigners[browserName] : Designer).at(browser, studio, viewport);
  try {
    await steps(designer, studio);
    assert.deepEqual(designer.errors, []);
  } finally {
    await designer.page.close();
    await studio.remove();
  }
}

/** Those whose names hold this text, in one browser. */
function playAll(wanted = "") {
  test(`the studio in ${browserName}`, async (suite) => {
    const chosen = scenarios.filter((one) => one.name.includes(wanted));
    assert.notEqual(chosen.length, 0);
    const browser = await launch(browserName);
    try {
      for (const one of chosen) await suite.test(one.name, () => play(browser, one));
    } finally {
      await browser.close();
    }
  });
}

/** One pile of tiles, top first. */
const pile = (kinds, rules = {}) => ({
  game: "stack",
  rules,
  tiles: [...kinds].map((kind, i) => ({ x: 0, y: 0, layer: kinds.length - 1 - i, kind })),
});

/** Tiles side by side. */
const row = (kinds) => ({ game: "stack", tiles: [...kinds].map((kind, x) => ({ x, y: 0, layer: 0, kind })) });

const link = (...grid) => ({ game: "link", grid });

module.exports = { scenario, playAll, pile, row, link };
