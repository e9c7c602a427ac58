// Draws boards whose tiles are taken away, for the painters of such games.
//
// A picture has `tiles` (x, y, layer, the step from which it is free, and 1 if it is face down), their `kinds` as
// indices into `names`, and `frames` ("move|tiles taken|tray|path corners|tile, x and y of each that falls", and
// then perhaps "|counters that changed|stones that fall").
// It may have a `tray` size, a `grid` size, `walls`, and the blockers that blockers.js describes. Lengths are in tiles.
(() => {
  const { svg, numbers, groups, colourOf, label, blockers } = report;

  function boundsOf(picture, tiles) {
    if (picture.grid)
      return { x: -0.8, y: -0.8, width: picture.grid[0] + 1.6, height: picture.grid[1] + 1.6 };
    const span = (values) => [Math.min(...values) - 0.2, Math.max(...values) - Math.min(...values) + 1.4];
    const [x, width] = span(tiles.map((tile) => tile.x));
    const [y, height] = span(tiles.map((tile) => tile.y));
    return { x, y, width, height };
  }

  function unpack(picture) {
    const kinds = numbers(picture.kinds);
    const tiles = groups(numbers(picture.tiles), 5).map(([x, y, layer, freeAt, hidden], index) => ({
      index,
      x,
      y,
      layer,
      freeAt,
      hidden,
      kind: kinds[index],
    }));
    blockers.attach(picture, tiles);
    const frames = picture.frames.map((text) => {
      const [move, ...lists] = text.split("|");
      const [taken, tray, path, ...changes] = lists.map(numbers);
      const [shifts, counters, stones] = [0, 1, 2].map((i) => groups(changes[i] ?? [], 3));
      return { move, taken, tray, path: groups(path, 2), shifts, counters, stones };
    });
    return {
      ...picture,
      tiles,
      frames,
      walls: groups(picture.walls ?? [], 2),
      bounds: boundsOf(picture, tiles),
    };
  }

  /** The tiles on the board after so many moves, lowest first. */
  function tilesAt(picture, step) {
    const tiles = new Map(picture.tiles.map((tile) => [tile.index, { ...tile, free: tile.freeAt <= step }]));
    for (const frame of picture.frames.slice(0, step)) {
      for (const index of frame.taken) tiles.delete(index);
      for (const [index, x, y] of frame.shifts) Object.assign(tiles.get(index), { x, y });
      for (const [index, hits, fuse] of frame.counters) Object.assign(tiles.get(index), { hits, fuse });
    }
    return [...tiles.values()].sort((a, b) => a.free - b.free || a.layer - b.layer);
  }

  function drawThumbnail(picture) {
    const canvas = report.html("canvas", { width: 128, height: 112 });
    const { x, y, width, height } = picture.bounds;
    const context = canvas.getContext("2d");
    const scale = Math.min(canvas.width / width, canvas.height / height);
    context.setTransform(
      scale,
      0,
      0,
      scale,
      (canvas.width - (width + 2 * x) * scale) / 2,
      (canvas.height - (height + 2 * y) * scale) / 2,
    );
    context.lineWidth = 0.08;
    context.fillStyle = "#333";
    for (const wall of [...picture.walls, ...groups(picture.stones ?? [], 2)])
      context.fillRect(...wall, 1, 1);
    for (const tile of tilesAt(picture, 0)) {
      context.fillStyle = tile.free ? colourOf(tile.kind, 78) : "#9aa3ab";
      context.fillRect(tile.x, tile.y, 0.94, 0.94);
      context.strokeRect(tile.x, tile.y, 0.94, 0.94);
    }
    return canvas;
  }

  function drawTile(picture, tile, { marked = false, faint = false } = {}) {
    const faceDown = tile.hidden && !tile.free && !marked;
    const name = picture.names[tile.kind];
    const fill = faceDown ? "#5d7f55" : tile.free || marked ? colourOf(tile.kind, 85) : "#aab2b8";
    const outline = marked
      ? { stroke: "#111", "stroke-width": 0.09 }
      : { stroke: "#49525a", "stroke-width": 0.025 };
    return svg(
      "g",
      { class: marked ? "tile marked" : "tile", opacity: faint ? 0.12 : 1 },
      svg(
        "title",
        {},
        [faceDown ? `tile ${tile.index}` : `tile ${tile.index}: ${name}`, ...blockers.describe(tile)].join(
          "; ",
        ),
      ),
      svg("rect", {
        x: tile.x + 0.03,
        y: tile.y + 0.03,
        width: 0.94,
        height: 0.94,
        rx: 0.12,
        fill,
        ...outline,
      }),
      faint
        ? ""
        : label(
            faceDown ? "?" : name,
            tile.x + 0.5,
            tile.y + 0.5,
            0.82,
            tile.free || marked ? "#111" : "#4a535b",
          ),
      ...blockers.onTile(tile),
    );
  }

  function scene(picture, shapes, withTray, step = 0) {
    let { x, y, width, height } = picture.bounds;
    if (withTray) [width, height] = [Math.max(width, picture.tray + 0.4), height + 1.5];
    const walls = picture.walls.map(([left, top]) =>
      svg("rect", { x: left, y: top, width: 1, height: 1, fill: "#333" }),
    );
    return report.scene({ x, y, width, height }, [
      ...blockers.underTiles(picture, step),
      ...walls,
      ...shapes,
      ...blockers.zoneArrows(picture),
    ]);
  }

  function drawTray(picture, held) {
    const { x, y, width, height } = picture.bounds;
    const left = x + Math.max(0.2, (width - picture.tray) / 2);
    const top = y + height + 0.25;
    const slots = Array.from({ length: picture.tray }, (_, i) =>
      svg("rect", {
        x: left + i,
        y: top,
        width: 1,
        height: 1,
        fill: "#d9c9a8",
        stroke: "#7a6335",
        "stroke-width": 0.04,
      }),
    );
    const tiles = held.map((index, i) =>
      drawTile(picture, { index, kind: picture.tiles[index].kind, x: left + i, y: top, free: true }),
    );
    return svg("g", { class: "tray" }, ...slots, ...tiles);
  }

  /** The board after so many moves, with the next one outlined. */
  function drawStep(picture, step) {
    const next = picture.frames[step];
    const shapes = tilesAt(picture, step).map((tile) =>
      drawTile(picture, tile, { marked: next?.taken.includes(tile.index) }),
    );
    if (next?.path.length) {
      const points = next.path
        .map(([x, y]) => `${x + 0.5 + 0.2 * (x < 0)},${y + 0.5 + 0.2 * (y < 0)}`)
        .join(" ");
      shapes.push(
        svg("polyline", { points, fill: "none", stroke: "#c2185b", "stroke-width": 0.1, opacity: 0.75 }),
      );
    }
    if (picture.tray) shapes.push(drawTray(picture, picture.frames[step - 1]?.tray ?? []));
    return scene(picture, shapes, picture.tray, step);
  }

  /** The opening board, faint but for these tiles. */
  function drawMarked(picture, indices) {
    const marked = new Set(indices);
    const tiles = tilesAt(picture, 0).sort(
      (a, b) => marked.has(a.index) - marked.has(b.index) || a.layer - b.layer,
    );
    return scene(
      picture,
      tiles.map((tile) =>
        drawTile(picture, tile, { marked: marked.has(tile.index), faint: !marked.has(tile.index) }),
      ),
    );
  }

  /** Of the tiles that lie in one place, the one that most lost games end with stands for all. */
  function drawDeaths(picture) {
    const spots = new Map();
    for (const tile of picture.tiles) {
      const place = `${Math.round(2 * tile.x)} ${Math.round(2 * tile.y)}`;
      const share = picture.deaths[tile.index];
      if (share > (spots.get(place)?.share ?? 0)) spots.set(place, { ...tile, share });
    }
    const faint = tilesAt(picture, 0).map((tile) => drawTile(picture, tile, { faint: true }));
    return scene(picture, [...faint, ...report.blots([...spots.values()])]);
  }

  report.tilesPainter = (own) => ({
    ...own,
    deaths: "with a tile here in play",
    unpack,
    moves: (picture) => picture.frames.map((frame) => frame.move),
    standing: () => [],
    drawThumbnail,
    drawStep,
    drawFaults: (picture) => drawMarked(picture, picture.faults),
    drawTraps: drawMarked,
    drawDeaths,
  });
})();
