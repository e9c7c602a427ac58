// The charts of one level's pass rate: against skill, and against its move limit, goal score or time limit.
(() => {
  const { html, percent } = report;
  const styles = {
    crowd: { stroke: "#0b57a4", width: 3 },
    random: { stroke: "#767676", dash: [2, 4] },
    casual: { stroke: "#9a5b00", dash: [8, 4] },
    greedy: { stroke: "#7b3294" },
    planner: { stroke: "#1b7a3d", dash: [10, 3, 2, 3] },
  };
  const dials = {
    moves: { name: "move limit", step: 1, unit: "", eases: true },
    score: { name: "goal score", step: 1, unit: "", eases: false },
    seconds: { name: "time limit", step: report.about.seconds_a_setting, unit: " s", eases: true },
  };

  /** Each of the `lines` has a `name`, and `rates` at the `places`. */
  function chart(id, label, places, lines, axis) {
    const value = (_, number) => (number === null ? "–" : percent(number / 100));
    const holder = html("div", { id, class: "chart" });
    new uPlot(
      {
        width: Math.min(500, innerWidth - 64),
        height: 170,
        series: [
          { label },
          ...lines.map(({ name }) => ({ label: name, value, points: { show: false }, ...styles[name] })),
        ],
        legend: { show: lines.length > 1 },
        scales: { x: { time: false }, y: { range: [0, 100] } },
        axes: [
          { size: 28, ...axis },
          { size: 48, values: (_, ticks) => ticks.map((tick) => `${tick}%`) },
        ],
      },
      [places, ...lines.map(({ rates }) => rates.map((rate) => 100 * rate))],
      holder,
    );
    return holder;
  }

  report.skillChart = (rates) => {
    const skills = rates.map((_, step) => step / (rates.length - 1));
    const ends = html(
      "div",
      { class: "axis chart" },
      html("span", {}, "beginner"),
      html("span", {}, "skill"),
      html("span", {}, "expert"),
    );
    return [chart("skill", "skill", skills, [{ name: "crowd", rates }], {}), ends];
  };

  /** The hardest setting at which so many pass. */
  function settingFor(dial, rates, wanted) {
    const passes = (rate) => rate >= wanted;
    const index = dial.eases ? rates.findIndex(passes) : rates.findLastIndex(passes);
    return index < 0 ? "none" : `${(index + 1) * dial.step}${dial.unit}`;
  }

  function dialChart(dial, lines) {
    const length = Math.max(2, ...lines.map(({ rates }) => rates.length));
    const padded = ({ name, rates }) => ({
      name,
      rates: Array.from({ length }, (_, i) => rates[i] ?? (dial.eases ? (rates.at(-1) ?? 0) : 0)),
    });
    const settings = Array.from({ length }, (_, i) => (i + 1) * dial.step);
    return chart("dial", dial.name, settings, lines.map(padded), {
      incrs: [1, 2, 5, 10, 20, 50, 100, 200, 500, 1e3, 5e3, 1e4, 5e4],
    });
  }

  report.dialFigures = (difficulty) => {
    const lines = [
      { name: "crowd", rates: difficulty.pass_rate?.by_dial },
      ...difficulty.players.map((player) => ({ name: player.name, rates: player.pass_rates })),
    ].filter(({ rates }) => rates);
    if (lines.length === 0) return [];
    // Only the crowd plays against the clock, so the single players name no dial there.
    const dial = dials[difficulty.dial ?? "seconds"];
    const value = Math.round(100 * (difficulty.suggested_for ?? 0.5));
    const input = html("input", { id: "pass-rate", type: "number", min: 1, max: 100, value });
    const answer = html("span", { id: "settings" });
    const update = () => {
      const settings = lines.map(
        ({ name, rates }) => `${name} ${settingFor(dial, rates, input.value / 100)}`,
      );
      answer.textContent = settings.join(", ");
    };
    input.addEventListener("input", update);
    update();
    return [
      html("h3", {}, `Pass rate by ${dial.name}`),
      dialChart(dial, lines),
      html("p", {}, html("label", {}, `The ${dial.name} at which `, input, "% pass: "), answer),
    ];
  };
})();
