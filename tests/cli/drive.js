// Uses the report's page as a reader would. test_page.py adds it to a report, and reads the outcome.
const one = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const texts = (selector) => all(selector).map((element) => element.textContent);
const names = () => texts("#rows .link");
const header = (title) => all("#columns .link").find((link) => link.textContent === title);
const column = (title) =>
  all("#rows tr").map((row) => row.children[header(title).parentElement.cellIndex].firstChild?.textContent);

function type(selector, value) {
  one(selector).value = value;
  one(selector).dispatchEvent(new Event("input", { bubbles: true }));
}

globalThis.finish = (seen) => {
  const outcome = Object.assign(document.createElement("pre"), { id: "outcome" });
  outcome.textContent = JSON.stringify({ ...seen, errors: globalThis.errors });
  document.body.append(outcome);
};

globalThis.tasks = {
  tour() {
    const seen = {
      attention: one("#attention").textContent,
      curves: texts("#curve h2"),
      rows: names().length,
    };
    one("#page-on").click();
    seen.rowsOnPageTwo = names().length;
    header("Score").click();
    header("Score").click();
    seen.hardest = Number.parseFloat(column("Score")[0]);
    header("Pass rate").click();
    seen.leastPassed = column("Pass rate")[0].split(" ")[1];
    type("#search", "P-0007");
    seen.found = names();
    one("#rows .link").click();
    seen.tiles = all("#board .tile").length;
    one("#step-on").click();
    seen.trayAfterOneMove = all("#board .tray .tile").length;
    type("#step", 999);
    return { ...seen, tilesAtTheEnd: all("#board .tile").length, caption: one("#caption").textContent };
  },

  scored() {
    const seen = [];
    for (const link of all("#rows .link")) {
      link.click();
      const start = { tiles: all("#board .tile").length, marked: all("#board .marked").length };
      type("#pass-rate", 100);
      const settings = one("#settings").textContent;
      type("#step", 999);
      seen.push({ ...start, settings, chart: !!one("#dial canvas"), end: one("#caption").textContent });
      one("#close").click();
    }
    return { seen };
  },

  /** What the page answers, for each level by its name. */
  questions() {
    const levels = {};
    for (const link of all("#rows .link")) {
      link.click();
      const answers = Object.fromEntries(all("#answers [id]").map((part) => [part.id, part.textContent]));
      const views = all("#views label:not([hidden]) input").map((input) => {
        input.click();
        return [input.id, { marked: texts("#board .marked title"), caption: one("#caption").textContent }];
      });
      levels[link.textContent] = {
        ...answers,
        ...Object.fromEntries(views),
        charts: all("#answers .chart canvas").length,
        notes: texts("#detail-notes .bad"),
      };
      one("#close").click();
    }
    return {
      levels,
      attention: texts("#attention li"),
      grades: one("#grades").textContent,
      curves: texts("#curve h2"),
      rates: header("Pass rate") ? column("Pass rate") : null,
    };
  },

  /** What the page says of layouts and pushed deals, for each level by its name. */
  dealing() {
    const titles = texts("#columns .link");
    const levels = {};
    for (const row of all("#rows tr")) {
      const cells = titles.map((title, i) => [
        title,
        [...row.children[i + 1].childNodes].map((part) => part.textContent),
      ]);
      row.querySelector(".link").click();
      levels[one("#detail-name").textContent] = {
        ...Object.fromEntries(cells),
        ...Object.fromEntries(all("#answers [id]").map((part) => [part.id, part.textContent])),
        facts: one("#detail-facts").textContent,
        picture: one("#one-deal").hidden ? null : one("#one-deal").textContent,
        notes: texts("#detail-notes .bad"),
        injected: all("img, b, i").length,
      };
      one("#close").click();
    }
    header("Push")?.click();
    const byPush = names();
    type("#search", "onerror");
    const legend = texts("#curve .u-label");
    return { titles, levels, byPush, legend, found: names(), summary: one("#dealing").textContent };
  },

  /** The blockers on the board of each level, at its start and after one move. */
  blockers() {
    const drawn = () => ({
      ...Object.fromEntries(["lock", "fuse"].map((sort) => [sort, texts(`#board .${sort}`)])),
      ...Object.fromEntries(["tie", "zone"].map((sort) => [sort, all(`#board .${sort}`).length])),
      stones: all("#board .stone").map((stone) => Math.round(stone.getAttribute("y"))),
    });
    const levels = {};
    for (const link of all("#rows .link")) {
      link.click();
      const start = drawn();
      one("#step-on").click();
      levels[link.textContent] = { start, later: drawn(), cost: one("#blockers").textContent };
      one("#close").click();
    }
    return { levels };
  },

  trouble() {
    const links = all("#rows .link");
    links[0].click();
    const seen = { name: one("#detail-name").textContent, kind: one("#board text").textContent };
    seen.paths = all("#board polyline").length;
    for (const link of [links[2], links[1]]) {
      one("#close").click();
      link.click();
    }
    const attention = all("#attention li").map((item) => item.textContent);
    return { ...seen, attention, faults: all("#board .marked").length, injected: all("img, b, i").length };
  },
};
