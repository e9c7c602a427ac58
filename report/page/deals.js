// What the luck of the deal does to a layout, and how far a generated deal was pushed to reach its target.
(() => {
  const { answer, aside, counted, html, percent, say } = report;

  function spreadOf({ spread: { unlucky, typical, lucky }, deals, unsolvable }) {
    if (unsolvable === deals) return [];
    const range = `Eight deals in ten lie between ${percent(unlucky)} and ${percent(lucky)}.`;
    return [
      say(`A typical deal has a pass rate of ${percent(typical)}.${unlucky < lucky ? ` ${range}` : ""}`),
    ];
  }

  function deadDeals(level) {
    const { deals, solvable, unsolvable, unknown } = level.difficulty.deals;
    const won = report.hasReshuffles(level) ? "won without a reshuffle" : "won";
    const undecided = unknown > 0 ? `; the solver's budget did not decide ${unknown}` : "";
    const found =
      solvable === deals
        ? `All ${deals} sampled deals can be ${won}.`
        : `Of ${deals} sampled deals, ${solvable} can be ${won} and ${unsolvable} cannot${undecided}.`;
    return say(`${found} So ${report.interval(level.difficulty.deals)} of all its deals can.`);
  }

  function listedSeeds(level) {
    const [seeds, deals] = [level.deal_seeds, level.difficulty.deals];
    if (!seeds) {
      if (deals.unsolvable === 0 || report.hasReshuffles(level)) return [];
      const cure =
        deals.solvable > 0 ? "use fewer kinds, or ship it with deal seeds" : "change its deck or rules";
      return [say(`To spare players the dead deals, ${cure}.`)];
    }
    const failing = seeds.filter(({ verdict }) => verdict !== "solvable");
    const listed = `It lists ${counted(seeds.length, "deal seed")}`;
    if (failing.length === 0)
      return [say(`${listed}, proved solvable. A game that keeps to the list never deals a dead board.`)];
    return [
      say(`${listed}. Take these off the list:`),
      html("ul", {}, ...failing.map(({ seed, verdict }) => html("li", {}, `${seed}: ${verdict}`))),
    ];
  }

  report.luckOfTheDeal = (level) => {
    const sample = level.difficulty.deals;
    if (!sample) return [];
    return answer(
      "deals",
      "How much does the deal matter?",
      ...spreadOf(sample),
      deadDeals(level),
      ...listedSeeds(level),
      aside("This layout's figures are over a fresh deal for each game, dead ones included."),
    );
  };

  function meansOf({ by, shuffles, changed_tiles: changed }, tiles) {
    const swapped = `swaps changed ${changed} of its ${tiles} tiles`;
    if (by === "shuffles") return `Yes. It is a fair shuffle, found in ${counted(shuffles, "attempt")}.`;
    const start = `No. After ${counted(shuffles, "fair shuffle")} missed the target,`;
    if (by === "swaps") return `${start} ${swapped}.`;
    return `${start} it was laid along a winning order${changed > 0 ? `, and ${swapped}` : ""}.`;
  }

  function distanceOf({ fair }, target) {
    const [made, shuffled] = [target.value, fair].map((value) => report.inUnits(target, value));
    return `Its ${report.measureName(target)} is ${made}. Dealt afresh, the same layout and deck give ${shuffled}.`;
  }

  function cureFor({ fair }, target) {
    if (fair >= target.from && fair <= target.to) return [];
    const isTooHard = target.measure === "score" ? fair > target.to : fair < target.from;
    const change = isTooHard ? "fewer" : "more";
    return [say(`A pushed deal may look rigged. For a fair one, let the spec use ${change} kinds.`)];
  }

  report.howWasItDealt = ({ difficulty: { push, target }, tiles }) => {
    if (!push) return [];
    return answer(
      "push",
      "Is it a natural deal?",
      say(meansOf(push, tiles)),
      ...(target ? [say(distanceOf(push, target))] : []),
      ...(target && push.by !== "shuffles" ? cureFor(push, target) : []),
    );
  };
})();
