// The dialog that shows one level.
(() => {
  const { byId, html, percent, rate } = report;
  let picture = null;

  function draw() {
    const step = Number(byId("step").value);
    const moves = picture.frames.length;
    byId("stepper").hidden = !byId("view-play").checked || moves === 0;
    let view = [report.drawStep(picture, step), ""];
    if (moves > 0)
      view[1] =
        step < moves ? `Move ${step + 1} of ${moves}, outlined: ${picture.frames[step].move}` : "Won.";
    if (byId("view-deaths").checked) {
      view = [
        report.drawDeaths(picture),
        "The share of the casual player's lost games that ended with a tile here in play.",
      ];
    } else if (byId("view-faults").checked) {
      view = [report.drawFaults(picture), "The tiles at fault are outlined, and the others are faint."];
    }
    byId("board").replaceChildren(view[0]);
    byId("caption").textContent = view[1];
  }

  function playersTable(players) {
    const time = (seconds) =>
      `${Math.floor(Math.round(seconds) / 60)}:${String(Math.round(seconds) % 60).padStart(2, "0")}`;
    const columns = [
      ["Player", "name", (player) => [player.name, html("small", {}, `${player.plays} games`)]],
      ["Wins", "win_rate", rate],
      ["Attempts", "attempts", (player) => [player.attempts.toFixed(1)]],
      ["Clears", "progress", (player) => [percent(player.progress)]],
      ["Time", "seconds", (player) => [time(player.seconds)]],
      ["In time", "timed", (player) => rate(player.timed)],
      [
        "Boosted",
        "boosted",
        (player) => [...rate(player.boosted), html("small", {}, `${player.boosted.used.toFixed(1)} used`)],
      ],
    ].filter(([, key]) => players.some((player) => key in player));
    const row = (player) =>
      html(
        "tr",
        {},
        ...columns.map(([, key, cell]) => html("td", {}, ...(key in player ? cell(player) : ["–"]))),
      );
    return html(
      "table",
      {},
      html("tr", {}, ...columns.map(([title]) => html("th", {}, title))),
      ...players.map(row),
    );
  }

  /** One bar for each tenth of the level. */
  function bars(title, shares, top) {
    const bar = (share) =>
      html(
        "div",
        {},
        share === undefined ? "–" : percent(share),
        html("div", { class: "bar", style: `height: ${(72 * (share ?? 0)) / top}px` }),
      );
    return [
      html("h3", {}, title),
      html("div", { class: "bars" }, ...Array.from({ length: 10 }, (_, stage) => bar(shares[stage]))),
      html("div", { class: "axis" }, html("span", {}, "start of the level"), html("span", {}, "end")),
    ];
  }

  function figures(level) {
    const difficulty = level.difficulty;
    if (!difficulty?.players) return [];
    return [
      html(
        "h3",
        {},
        `Score ${difficulty.score} (${difficulty.score_low} to ${difficulty.score_high}): ${difficulty.grade}`,
      ),
      playersTable(difficulty.players),
      ...bars(
        "Where the casual player's games are lost",
        difficulty.deaths,
        Math.max(0.1, ...difficulty.deaths),
      ),
      ...bars(
        level.game === "stack" ? "How full its tray is" : "Its effort to find the next pair",
        difficulty.pressure,
        1,
      ),
    ];
  }

  report.openLevel = (level) => {
    picture = report.pictureOf(level);
    const target = level.difficulty?.target;
    const facts = [
      level.file,
      level.verdict,
      level.rules,
      target && `asked for: ${report.measureName(target)} ${report.band(target)}`,
    ];
    if (!picture && level.rules) facts.push("to see the board, report on this file alone");
    byId("detail-name").textContent = level.name;
    byId("detail-facts").textContent = facts.filter(Boolean).join(" · ");
    byId("detail-notes").replaceChildren(...level.concerns.map((text) => html("li", { class: "bad" }, text)));
    byId("figures").replaceChildren(...figures(level));
    byId("board-side").hidden = !picture;
    if (picture) {
      byId("view-faults").parentElement.hidden = picture.faults.length === 0;
      byId("view-deaths").parentElement.hidden = !picture.deaths?.some(Boolean);
      byId(picture.faults.length ? "view-faults" : "view-play").checked = true;
      Object.assign(byId("step"), { max: picture.frames.length, value: 0 });
      draw();
    }
    byId("detail").showModal();
  };

  for (const [id, by] of [
    ["step-back", -1],
    ["step-on", 1],
  ]) {
    byId(id).addEventListener("click", () => {
      byId("step").stepUp(by);
      draw();
    });
  }
  byId("board-side").addEventListener("input", draw);
  byId("close").addEventListener("click", () => byId("detail").close());
})();
