const assert = require("node:assert/strict");
const fs = require("node:fs");
const { link, pile, row, scenario } = require("./scenario");
const { root } = require("./support");

const example = (name) => ({ [name]: fs.readFileSync(`${root}/examples/levels/${name}`) });

async function startPlaying(designer, file) {
  await designer.open(file);
  await designer.click("#to-play");
  await designer.sees("#tally", /^0 moves/);
}

/** `follow` makes the move that a hint shows. */
async function winByHints(designer, follow) {
  for (let moves = 1; !(await designer.text("#ending")); ++moves) {
    await follow();
    await designer.sees("#tally", new RegExp(`^${moves} move`));
  }
  assert.match(await designer.text("#ending"), /You won/);
}

const trap = { ...pile("AAA"), rules: { tray: 3 } };
trap.tiles.push(...row(".BBB").tiles.slice(1));

scenario("stack is played to a loss, taken back, and won", { "a.json": trap }, async (designer) => {
  await startPlaying(designer, "a.json");
  await designer.click("#still");
  await designer.point([0.5, 0.5]);
  await designer.counts(".held", 1);
  await designer.sees("#outlook", /^Yes/);
  await designer.point([1.5, 0.5]);
  await designer.sees("#outlook", /^No/);
  await designer.point([2.5, 0.5]);
  await designer.sees("#ending", /You lost.*tray/);
  await designer.keys("u");
  await designer.counts(".held", 2);
  await designer.click("#restart");
  await designer.counts(".held", 0);
  await winByHints(designer, async () => designer.point(...(await designer.hint())));
});

scenario(
  "link shows its paths, refuses a pair with none, and is won",
  { "a.json": link("A B C", "B A C", "A A .") },
  async (designer) => {
    await startPlaying(designer, "a.json");
    await designer.point([1.5, 0.5], [0.5, 1.5]);
    await designer.sees("#message", /path/);
    await designer.page.evaluate(() => {
      const note = () =>
        Object.assign(window, { sawPath: window.sawPath || !!document.querySelector(".path") });
      new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
    });
    await winByHints(designer, async () => designer.point(...(await designer.hint())));
    assert.ok(await designer.page.evaluate(() => window.sawPath));
  },
);

const locked = { ...link("A B", "B A"), rules: { reshuffles: 1 } };

scenario("a dead-lock is reshuffled", { "a.json": locked }, async (designer) => {
  await startPlaying(designer, "a.json");
  await designer.click("#reshuffle");
  await designer.counts("#ending > *", 0);
  await winByHints(designer, async () => designer.point(...(await designer.hint())));
});

scenario("match3 is won by swiping", example("crates.yaml"), async (designer) => {
  await startPlaying(designer, "crates.yaml");
  await winByHints(designer, async () => designer.drag(...(await designer.hint())));
});

scenario("edge is won", example("village.yaml"), async (designer) => {
  await startPlaying(designer, "village.yaml");
  await winByHints(designer, async () => {
    await designer.click("#hint");
    await designer.click("#lay");
  });
});

const phone = { width: 390, height: 760, hasTouch: true };

scenario(
  "a phone shows the verdict with the board, and draws and plays by touch",
  { "a.json": row("AA") },
  async (designer) => {
    const tap = async (place) => designer.page.touchscreen.tap(...(await designer.onScreen(place)));
    const offScreen = (selectors) =>
      designer.page.$$eval(selectors, (all) =>
        all.flatMap((element) => {
          const { left, top, right, bottom } = element.getBoundingClientRect();
          return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight ? [element.id] : [];
        }),
      );
    await designer.open("a.json");
    await tap([2.5, 0.5]);
    await designer.sees("#verdict", /Solvable/);
    assert.deepEqual(await offScreen("#verdict, #pass-rate, #canvas, #tool-paint, #save, #undo, #more"), []);
    await designer.click("#to-play");
    await designer.sees("#tally", /^0 moves/);
    assert.deepEqual(await offScreen("#table, #play-bar button"), []);
    await winByHints(designer, async () => tap(...(await designer.hint())));
  },
  { viewport: phone },
);
