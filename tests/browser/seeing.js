const assert = require("node:assert/strict");
const fs = require("node:fs");
const { link, pile, row, scenario } = require("./scenario");
const { root } = require("./support");

const dead = pile("ABCDABCDABCD");

/** How many tiles at fault no other hides. */
const faultsInView = (designer) =>
  designer.page.$$eval(".fault", (frames) => {
    const boxes = frames.map((frame) => frame.getBoundingClientRect());
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return boxes.filter((a) => !boxes.some((b) => a !== b && meet(a, b))).length;
  });

scenario(
  "more tiles at fault than the board has room for are all shown",
  { "a.json": pile("A".repeat(130)) },
  async (designer) => {
    await designer.open("a.json");
    await designer.click("#show-faults");
    await designer.counts(".fault", 130);
    assert.equal(await faultsInView(designer), 130);
  },
);

scenario("a dead level shows its faults, and is mended", { "a.json": dead }, async (designer, studio) => {
  await designer.open("a.json");
  await designer.sees("#verdict", /Cannot be won/);
  await designer.sees("#explanation", /tray/);
  await designer.sees(".at-fault");
  await designer.page.mouse.move(...(await designer.onScreen([0.5, 0.5])));
  await designer.sees("#pointed", /^Tile 0: 'A' at x 0, y 0, layer 11$/);
  await designer.click("#show-faults");
  await designer.sees(".lead");
  assert.equal(await faultsInView(designer), await designer.count(".at-fault"));

  await designer.click("#repair");
  await designer.counts(".swap", 1);
  assert.match(await designer.text("#verdict"), /Cannot be won/);
  await designer.click("#apply");
  await designer.sees("#verdict", /Solvable/);
  await designer.counts(".swap, .fault, .at-fault", 0);
  await designer.save("a.json");
  assert.equal(studio.verify("a.json").verdict, "solvable");
});

scenario("a level is tuned, and its pass rate is the one that verify gives", {}, async (designer, studio) => {
  await designer.startLevel("stack", "generate");
  await designer.sees("#verdict", /Solvable/);
  await designer.enter("#wanted", "85");
  await designer.click("#tune");
  await designer.sees(".swap");
  await designer.click("#apply");
  await designer.save("a.json", { isNew: true });
  await designer.sees("#explanation", /games of simulated players\./);
  const { value } = studio.verify("a.json", "--pass-rate").pass_rate;
  assert.ok(Math.abs(value - 0.85) < 0.1, `${value}`);
  assert.equal(await designer.text("#pass-rate b"), `${Math.round(100 * value)}%`);
  assert.match(await designer.text("#pass-rate small"), /\d+.*\d+%/);
});

scenario("a layout shows its survey, and is dealt", { "a.json": dead }, async (designer) => {
  await designer.open("a.json");
  await designer.click("#undeal");
  await designer.sees("#verdict", /^\d\d of 100 deals solvable/);
  await designer.enter("#deck-kinds", "2");
  await designer.sees("#verdict", /100 of 100 deals solvable/);
  await designer.click("#deal");
  await designer.sees("#verdict", /^Solvable/);
  assert.equal(new Set((await designer.save("a.json")).tiles.map((tile) => tile.kind)).size, 2);
});

const seeded = {
  ...pile("?".repeat(18), { tray: 3 }),
  deck: [..."ABCDEF"].map((kind) => ({ kind, count: 3 })),
  deal_seeds: ["1,2,3,4"],
};

scenario("a layout's seeds are judged, and can be dropped", { "a.json": seeded }, async (designer) => {
  await designer.open("a.json");
  await designer.sees("#verdict", /A listed deal cannot be won/);
  await designer.click("#drop-seeds");
  await designer.sees("#verdict", /deals solvable/);
  assert.equal((await designer.save("a.json")).deal_seeds, undefined);
});

scenario(
  "an answer that comes after the next edit is never shown",
  { "a.json": row("AAA") },
  async (designer) => {
    await designer.open("a.json");
    await designer.sees("#verdict", /Solvable/);
    // From here on each verdict waits on its way, whether or not the page has given it up.
    await designer.page.evaluate(() => {
      const { fetch } = window;
      window.held = [];
      window.fetch = async (address, options) => {
        const response = await fetch(address, { ...options, signal: undefined });
        if (address.endsWith("judge")) await new Promise((release) => window.held.push(release));
        return response;
      };
    });
    const holds = (count) => designer.page.waitForFunction((own) => window.held.length === own, {}, count);
    await designer.point([0.5, 2.5]);
    await holds(1);
    assert.equal(await designer.text("#verdict"), "Checking…");
    await designer.keys("Control+z");
    await holds(2);
    const seen = await designer.page.evaluate(async () => {
      const verdicts = [];
      for (const release of window.held) {
        release();
        await new Promise((done) => setTimeout(done, 200));
        verdicts.push(document.querySelector("#verdict").textContent);
      }
      return verdicts;
    });
    assert.equal(seen[0], "Checking…");
    await designer.sees("#verdict", /Solvable/);
  },
  { needs: "server" },
);

const folder = {
  "tileproof.yaml": "difficulty: {pass_rate: [90%, 100%]}\n",
  "level-1.json": row("AAA"),
  "level-2.json": dead,
  "level-10.json": link("A A"),
  "broken.json": '{"game": "link", "grid": [',
  "more/village.yaml": fs.readFileSync(`${root}/examples/levels/village.yaml`),
};

scenario("a folder lists its levels with thumbnails and a curve", folder, async (designer) => {
  await designer.open();
  await designer.sees("#folder-tally", /^5 levels · [23] to look at$/);
  const names = await designer.page.$$eval(".card b", (all) => all.map((name) => name.textContent));
  assert.deepEqual(names, ["broken.json", "level-1", "level-2", "level-10", "village"]);
  assert.equal(await designer.count(".thumbnail :is(canvas, svg)"), 4);
  assert.equal(await designer.count(".curve circle"), 3);
  await designer.click('.card[href*="village"]');
  await designer.sees("#verdict", /Solvable/);
  await designer.sees("#view svg");
  await designer.page.evaluate(() => history.back());
  await designer.counts(".card", 5);
});

scenario(
  "a card follows its file",
  { "a.json": dead },
  async (designer, studio) => {
    await designer.open();
    await designer.sees(".card", /cannot be won/);
    studio.write("a.json", row("BBB"));
    await designer.sees(".card", /solvable/);
  },
  { needs: "disk" },
);

const markup = "<img src=x onerror=window.ran=1>";
const marked = { ...link("<b>x <b>x", "<i>y ."), name: markup, mark: "<u>hard" };

scenario("names stay text", { [`${markup} #&%.json`]: marked, "<s>.json": "{" }, async (designer) => {
  const staysText = async () => {
    assert.equal(await designer.count("img, u, s, b b, svg b, svg i"), 0);
    assert.equal(await designer.page.evaluate(() => window.ran), undefined);
  };
  await designer.open();
  await designer.sees("#folder-tally", /^2 levels · 2 to look at$/);
  await staysText();
  await designer.click('.card[href*="img"]');
  await designer.sees("#explanation", /<i>y/);
  assert.equal(await designer.text("h1"), markup);
  await staysText();
  await designer.keys("p");
  await designer.sees("#table", /<b>x/);
  await staysText();
});
