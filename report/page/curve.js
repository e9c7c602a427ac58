// The pass rate of each level, and the curve that was asked for against the curve that was made.
(() => {
  const { byId, html, levels } = report;
  const value = (_, number) => (number === null ? "–" : number.toFixed(1));
  const undrawn = (label) => ({ label, value, stroke: "#0b57a4", width: 0, points: { show: false } });
  const spreadColour = "#c5d9ef";
  const bar = (label) => ({ ...undrawn(label), stroke: spreadColour, fill: spreadColour, paths: () => null });
  const edge = (label) => ({ label, value, stroke: "#9a5b00", dash: [6, 4], points: { show: false } });
  const dots = (label) => ({
    label,
    value,
    stroke: "#0b57a4",
    paths: () => null,
    points: { show: true, size: 5, fill: "#0b57a4" },
  });

  /** An upright line for each level, from its low to its high. */
  function drawBars(plot, [lows, highs], colour, width) {
    const context = plot.ctx;
    const [first, last] = plot.series[0].idxs;
    context.save();
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.setLineDash([]);
    context.beginPath();
    for (let i = first; i <= last; i++) {
      if (lows[i] === null) continue;
      const x = plot.valToPos(i + 1, "x", true);
      context.moveTo(x, plot.valToPos(lows[i], "y", true));
      context.lineTo(x, plot.valToPos(highs[i], "y", true));
    }
    context.stroke();
    context.restore();
  }

  const drawIntervals = (plot) =>
    drawBars(plot, plot.data.slice(2, 4), "rgb(11 87 164 / 55%)", devicePixelRatio);

  function drawSpreads(plot) {
    const room = plot.bbox.width / (plot.scales.x.max - plot.scales.x.min);
    drawBars(plot, plot.data.slice(-2), spreadColour, Math.min(0.7 * room, 12 * devicePixelRatio));
  }

  /**
   * `made` is the values with the two ends of their intervals, `asked` the two ends of the bands, if any, and `spread`
   * the unlucky and lucky deals of layouts, if any.
   */
  function addCurve(title, label, made, asked, spread = []) {
    const holder = html("div");
    byId("curve").append(html("h2", {}, title), holder);
    const size = () => ({ width: holder.clientWidth, height: 260 });
    const bandEdges = asked.length ? [edge("asked from (dashed)"), edge("to")] : [];
    const spreadEnds = spread.length ? [bar("unlucky deal (pale bar)"), bar("lucky")] : [];
    const plot = new uPlot(
      {
        ...size(),
        series: [
          { label: "Level" },
          dots(label),
          undrawn("95% from"),
          undrawn("to"),
          ...bandEdges,
          ...spreadEnds,
        ],
        scales: {
          x: { time: false, range: (_, low, high) => [low - 0.5, high + 0.5] },
          y: { range: [0, 100] },
        },
        axes: [{ incrs: [1, 2, 5, 10, 20, 50, 100, 200, 500, 1e3, 2e3, 5e3, 1e4, 5e4, 1e5], size: 32 }, {}],
        bands: asked.length ? [{ series: [5, 4], fill: "rgb(240 180 60 / 25%)" }] : [],
        hooks: { drawAxes: spread.length ? [drawSpreads] : [], draw: [drawIntervals] },
      },
      [levels.map((level) => level.index + 1), ...made, ...asked, ...spread],
      holder,
    );
    plot.over.addEventListener("click", () => {
      if (levels[plot.cursor.idx]) report.openLevel(levels[plot.cursor.idx]);
    });
    addEventListener("resize", () => plot.setSize(size()));
  }

  /** For each key, a list of every level's figure, from 0 to 100. */
  const lists = (figures, keys) =>
    keys.map((key) => figures.map((one) => (one ? one[key] * (one.measure === "score" ? 1 : 100) : null)));
  const estimates = (figures) => lists(figures, ["value", "low", "high"]);
  const bands = (targets) => (targets.some(Boolean) ? lists(targets, ["from", "to"]) : []);

  if (levels.filter((level) => level.difficulty).length < 2) return;
  const rates = levels.map((level) => level.difficulty?.pass_rate);
  const targets = levels.map((level) => level.difficulty?.target);
  const rateTargets = targets.map((target) => (target?.measure === "pass_rate" ? target : null));
  const otherTargets = targets.map((target) => (target?.measure === "pass_rate" ? null : target));

  if (rates.some(Boolean)) {
    const title = rateTargets.some(Boolean) ? "Pass rate, asked for and made" : "Pass rate by level";
    const spreads = levels.map((level) => level.difficulty?.deals?.spread);
    const spread = spreads.some(Boolean) ? lists(spreads, ["unlucky", "lucky"]) : [];
    addCurve(title, "pass rate", estimates(rates), bands(rateTargets), spread);
  }
  if (otherTargets.some(Boolean)) {
    const measures = [...new Set(otherTargets.filter(Boolean).map(report.measureName))];
    const title = `Asked for and made: ${measures.join(", then ")}`;
    addCurve(title, "made", estimates(otherTargets), bands(otherTargets));
  } else if (!rates.some(Boolean)) {
    const scores = (key) => levels.map((level) => level.difficulty?.[key] ?? null);
    addCurve("Score by level", "score", ["score", "score_low", "score_high"].map(scores), []);
  }
})();
