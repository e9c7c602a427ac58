// The top and the foot of the page.
(() => {
  const { about, byId, html, link, levels } = report;
  const mostListed = 12;

  document.title = `${about.title}: difficulty report`;
  byId("title").textContent = about.title;
  const counts = ["solvable", "unsolvable", "unknown", "error"]
    .map((verdict) => [levels.filter((level) => level.verdict === verdict).length, verdict])
    .filter(([count]) => count > 0);
  byId("summary").textContent =
    `${levels.length} in all: ${counts.map((count) => count.join(" ")).join(", ")}`;

  const rates = levels.map((level) => level.difficulty?.pass_rate).filter(Boolean);
  const calibrated = rates.filter((rate) => rate.calibrated).length;
  const share = calibrated === rates.length ? "The pass rates are" : `${calibrated} of the pass rates are`;
  const source = calibrated
    ? `All figures come from simulated players. ${share} calibrated on the game's telemetry.`
    : "All figures come from simulated players, and are not calibrated on people.";
  const grades = ["trivial", "easy", "medium", "hard", "brutal", "dead"]
    .map((grade) => [rates.filter((rate) => rate.grade === grade).length, grade])
    .filter(([count]) => count > 0)
    .map((count) => count.join(" "));
  byId("grades").textContent = (grades.length ? `By pass rate: ${grades.join(", ")}. ` : "") + source;
  byId("footer").textContent =
    `Made by tileproof ${about.version}. The pass rate is the share of attempts won by a crowd of mixed skill, ` +
    "with no boosters. Ranges are 95% intervals.";

  const layouts = levels.filter((level) => level.difficulty?.deals).length;
  const pushes = Object.entries({ shuffles: "fair shuffles", swaps: "swaps", planting: "planting" })
    .map(([by, words]) => [levels.filter((level) => level.difficulty?.push?.by === by).length, `by ${words}`])
    .filter(([count]) => count > 0)
    .map((count) => count.join(" "));
  byId("dealing").textContent = [
    layouts > 0 && `${report.counted(layouts, "layout")}, rated over a fresh deal for each game.`,
    pushes.length > 0 && `Deals were aimed: ${pushes.join(", ")}.`,
  ]
    .filter(Boolean)
    .join(" ");

  const troubled = levels.filter((level) => level.concerns.length > 0);
  troubled.sort((a, b) => (a.verdict === "solvable") - (b.verdict === "solvable"));
  const items = troubled.slice(0, mostListed).map((level) =>
    html(
      "li",
      {},
      link(level.name, () => report.openLevel(level)),
      `: ${level.concerns.join("; ")}`,
    ),
  );
  if (troubled.length > mostListed)
    items.push(html("li", {}, `and ${troubled.length - mostListed} more, in the table below`));
  byId("attention").append(...(items.length ? items : [html("li", {}, "Nothing.")]));
})();
