// The curve that was asked for against the curve that was made. With no targets, the scores.
(() => {
  const { byId, levels } = report;
  const targets = levels.map((level) => level.difficulty?.target);
  const measures = [...new Set(targets.filter(Boolean).map(report.measureName))];
  byId("curve-section").hidden = levels.filter((level) => level.difficulty).length < 2;
  if (byId("curve-section").hidden) return;

  const ofTarget = (key) =>
    targets.map((target) => (target ? target[key] * (target.measure === "score" ? 1 : 100) : null));
  const ofScore = (key) => levels.map((level) => level.difficulty?.[key] ?? null);
  const aimed = measures.length > 0;
  const made = aimed
    ? ["value", "low", "high"].map(ofTarget)
    : ["score", "score_low", "score_high"].map(ofScore);
  byId("curve-title").textContent = aimed
    ? `Asked for and made: ${measures.join(", then ")}`
    : "Score by level";

  const value = (_, number) => (number === null ? "–" : number.toFixed(1));
  const undrawn = (label) => ({ label, value, stroke: "#0b57a4", width: 0, points: { show: false } });
  const edge = (label) => ({ label, value, stroke: "#9a5b00", dash: [6, 4], points: { show: false } });
  const series = [
    { label: "Level" },
    {
      label: "made",
      value,
      stroke: "#0b57a4",
      paths: () => null,
      points: { show: true, size: 5, fill: "#0b57a4" },
    },
    undrawn("95% from"),
    undrawn("to"),
    ...(aimed ? [edge("asked from (dashed)"), edge("to")] : []),
  ];

  function drawIntervals(plot) {
    const context = plot.ctx;
    const [first, last] = plot.series[0].idxs;
    context.save();
    context.strokeStyle = "rgb(11 87 164 / 55%)";
    context.lineWidth = devicePixelRatio;
    context.setLineDash([]);
    context.beginPath();
    for (let i = first; i <= last; i++) {
      if (made[1][i] === null) continue;
      const x = plot.valToPos(i + 1, "x", true);
      context.moveTo(x, plot.valToPos(made[1][i], "y", true));
      context.lineTo(x, plot.valToPos(made[2][i], "y", true));
    }
    context.stroke();
    context.restore();
  }

  const size = () => ({ width: byId("curve").clientWidth, height: 300 });
  const plot = new uPlot(
    {
      ...size(),
      series,
      scales: {
        x: { time: false, range: (_, low, high) => [low - 0.5, high + 0.5] },
        y: { range: [0, 100] },
      },
      axes: [{ incrs: [1, 2, 5, 10, 20, 50, 100, 200, 500, 1e3, 2e3, 5e3, 1e4, 5e4, 1e5] }, {}],
      bands: aimed ? [{ series: [5, 4], fill: "rgb(240 180 60 / 25%)" }] : [],
      hooks: { draw: [drawIntervals] },
    },
    [levels.map((level) => level.index + 1), ...made, ...(aimed ? ["from", "to"].map(ofTarget) : [])],
    byId("curve"),
  );
  plot.over.addEventListener("click", () => {
    if (levels[plot.cursor.idx]) report.openLevel(levels[plot.cursor.idx]);
  });
  addEventListener("resize", () => plot.setSize(size()));
})();
