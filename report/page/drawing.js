// What the painters of all games share. None knows any rules: the tool has replayed each solution into a picture.
//
// A painter has `unpack`, and for the picture that gives `moves`, `standing` (lines of text on a step),
// `drawThumbnail`, `drawStep`, `drawDeaths` and, if its game names tiles at fault, `drawFaults` and `drawTraps`.
// `pressure` and `deaths` say what those figures mean in its game, and `timing` what its times assume. Lengths are in
// tiles. It may have `drawRescue`, a shape that points out a move whose text does not.
(() => {
  const { byId, svg, percent } = report;

  report.painters = {};

  /** A level's picture, or that of its typical `loss`, unpacked; or null if the report has none. */
  report.pictureOf = (level, sort = "picture") => {
    const element = byId(`${sort}-${level.index}`);
    return element && report.painters[level.game].unpack(JSON.parse(element.textContent));
  };

  /** @param {string} text @returns {number[]} */
  report.numbers = (text) => (text ? text.trim().split(" ").map(Number) : []);
  report.groups = (list, size) =>
    Array.from({ length: list.length / size }, (_, i) => list.slice(i * size, (i + 1) * size));
  report.colourOf = (kind, lightness) => `hsl(${(kind * 137.5) % 360} 65% ${lightness}%)`;

  report.scene = ({ x, y, width, height }, shapes) =>
    svg(
      "svg",
      { viewBox: `${x} ${y} ${width} ${height}`, role: "img", "aria-label": "The board" },
      ...shapes,
    );

  report.label = (text, x, y, room, fill) => {
    const width = [...text].reduce(
      (sum, character) => sum + (character.codePointAt(0) > 0x2000 ? 1.05 : 0.6),
      0,
    );
    const size = Math.min(0.46, room / width);
    return svg(
      "text",
      { x, y, fill, "font-size": size, "text-anchor": "middle", "dominant-baseline": "central" },
      text,
    );
  };

  report.outline = (x, y) =>
    svg("rect", {
      class: "marked",
      x,
      y,
      width: 1,
      height: 1,
      rx: 0.1,
      fill: "none",
      stroke: "#111",
      "stroke-width": 0.09,
    });

  /** A disc on each tile, whose area is its `share`. */
  report.blots = (spots) =>
    spots
      .filter(({ share }) => share > 0)
      .sort((a, b) => a.share - b.share)
      .flatMap(({ x, y, share }) => [
        svg("circle", {
          cx: x + 0.5,
          cy: y + 0.5,
          r: 0.42 * Math.sqrt(share),
          fill: "#f0a08a",
          stroke: "#8c1d04",
          "stroke-width": 0.025,
        }),
        ...(share >= 0.25
          ? [report.label(percent(share), x + 0.5, y + 0.5, 0.65 * Math.sqrt(share), "#111")]
          : []),
      ]);

  /** For a picture whose `states` are the opening and then the game after each move. */
  report.scoredGame = {
    moves: (picture) => picture.states.slice(1).map((state) => state.move),
    standing: (picture, step) => [picture.states[step].standing, ...picture.states[step].notes],
  };
})();
