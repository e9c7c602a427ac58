// Draws the blockers of the boards that tiles.js draws.
//
// A picture with any has `counters` (tile, hits and fuse), and may have `locks` (what hits each of those), `ties`
// (two tiles each), `stones` (x and y) and `zones` (each a `box` and its `gravity`).
(() => {
  const { svg, numbers, groups, label, counted } = report;

  const locks = {
    pick: { colour: "#1c7ed6", by: "any move" },
    match: { colour: "#a0611a", by: "a match" },
    neighbour: { colour: "#2b8a3e", by: "taking a neighbour" },
    side: { colour: "#5f3dc4", by: "taking the tile to its left or right" },
  };
  const arrows = {
    down: "↓",
    up: "↑",
    left: "←",
    right: "→",
    split_vertical: "↕",
    split_horizontal: "↔",
    center_vertical: "↓↑",
    center_horizontal: "→←",
  };

  /** Gives the tiles their `hits`, `by`, `fuse` and `partner`. */
  function attach(picture, tiles) {
    groups(numbers(picture.counters ?? ""), 3).forEach(([index, hits, fuse], i) => {
      Object.assign(tiles[index], { hits, fuse, by: picture.locks?.[i] });
    });
    for (const [first, second] of groups(picture.ties ?? [], 2)) {
      tiles[first].partner = tiles[second];
      tiles[second].partner = tiles[first];
    }
  }

  function describe({ hits, by, fuse, partner }) {
    return [
      hits && (by ? `locked for ${counted(hits, "hit")} by ${locks[by].by}` : "frozen"),
      fuse && `a fuse of ${counted(fuse, "move")}`,
      partner && `tied to tile ${partner.index}`,
    ].filter(Boolean);
  }

  const badge = (text, x, y, fill) => [
    svg("circle", { cx: x, cy: y, r: 0.19, fill, stroke: "#fff", "stroke-width": 0.03 }),
    label(String(text), x, y, Math.min(0.32, 0.17 * String(text).length + 0.02), "#fff"),
  ];

  function drawLock({ x, y, hits, by }) {
    const { colour } = locks[by ?? "pick"];
    const box = { x: x + 0.07, y: y + 0.07, width: 0.86, height: 0.86, rx: 0.1 };
    const paint = { fill: colour, "fill-opacity": 0.22, stroke: colour, "stroke-width": 0.08 };
    return svg(
      "g",
      { class: "lock" },
      svg("rect", { ...box, ...paint }),
      ...badge(by ? hits : "❄", x + 0.22, y + 0.22, colour),
    );
  }

  /** Each tile draws the half of its tie that lies on it, so that what covers the tile covers that too. */
  function drawTie({ x, y, partner }) {
    const [across, down] = [partner.x - x, partner.y - y];
    const reach = Math.max(Math.abs(across), Math.abs(down)) || 1;
    const point = (way) => `${x + 0.5 + (way * across) / reach},${y + 0.5 + (way * down) / reach}`;
    const paint = { stroke: "#e8590c", "stroke-width": 0.34, fill: "none" };
    return svg("polyline", { class: "tie", points: `${point(0.36)} ${point(0.5)}`, ...paint });
  }

  function onTile(tile) {
    return [
      tile.hits && drawLock(tile),
      tile.fuse && svg("g", { class: "fuse" }, ...badge(tile.fuse, tile.x + 0.78, tile.y + 0.22, "#c92a2a")),
      tile.partner && drawTie(tile),
    ].filter(Boolean);
  }

  function drawZone({ box: [x, y, width, height], gravity }) {
    const paint = {
      fill: "#e7f5ff",
      stroke: "#1c7ed6",
      "stroke-width": 0.06,
      "stroke-dasharray": "0.2 0.12",
    };
    return svg(
      "g",
      { class: "zone" },
      svg("title", {}, `gravity ${gravity}`),
      svg("rect", { x, y, width, height, ...paint }),
    );
  }

  /** Over the tiles, on the top edge of each zone. */
  const zoneArrows = (picture) =>
    (picture.zones ?? []).flatMap(({ box: [x, y, width], gravity }) =>
      badge(arrows[gravity], x + width / 2, y, "#1c7ed6"),
    );

  /** The zones, and the stones as they lie after so many moves. */
  function underTiles(picture, step) {
    const stones = groups(picture.stones ?? [], 2);
    for (const frame of picture.frames.slice(0, step)) {
      for (const [index, x, y] of frame.stones) stones[index] = [x, y];
    }
    const drawStone = ([x, y]) =>
      svg(
        "rect",
        { class: "stone", x: x + 0.05, y: y + 0.05, width: 0.9, height: 0.9, rx: 0.4, fill: "#5c5248" },
        svg("title", {}, "a stone"),
      );
    return [...(picture.zones ?? []).map(drawZone), ...stones.map(drawStone)];
  }

  report.blockers = { attach, describe, onTile, underTiles, zoneArrows };
})();
