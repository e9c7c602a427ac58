#!/usr/bin/env python3
"""Draws the layouts of a stack pack side by side, as an SVG or, with Chromium, a PNG."""
import argparse
import json
import math
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

TILE = 20  # pixels
MARGIN = 1  # tiles between two boards
TABLE = "#26463c"
EDGE = "#3a3a2c"
FREE = "#fffae6"
FACE_DOWN = "#6f9a5a"
COVERED = ["#cfcdb4", "#bab8a0", "#a5a38c", "#908e78", "#7b7964"]  # by the layers above the tile


class Tile(NamedTuple):
    x: float  # in tiles, from the layout's own corner
    y: float
    layer: int
    hidden: bool


def read_layout(path: Path) -> list[Tile]:
    level = json.loads(path.read_text(encoding="utf-8"))
    if level["game"] != "stack":
        raise SystemExit(f"{path}: this is a {level['game']} level; only stack layouts are drawn")
    size, tiles = level["tile"], level["tiles"]
    left, top = min(tile["x"] for tile in tiles), min(tile["y"] for tile in tiles)
    return [
        Tile((t["x"] - left) / size["width"], (t["y"] - top) / size["height"], t["layer"], t.get("hidden", False))
        for t in tiles
    ]


def size_of(layout: list[Tile]) -> tuple[float, float]:
    return max(tile.x for tile in layout) + 1, max(tile.y for tile in layout) + 1


def colour_of(tile: Tile, layout: list[Tile]) -> str:
    above = {t.layer for t in layout if t.layer > tile.layer and max(abs(t.x - tile.x), abs(t.y - tile.y)) < 0.999}
    if not above:
        return FREE
    return FACE_DOWN if tile.hidden else COVERED[min(len(above), len(COVERED)) - 1]


def draw_layout(layout: list[Tile], middle_x: float, middle_y: float) -> str:
    width, height = size_of(layout)
    # On whole pixels, so that edges stay sharp.
    left, top = round((middle_x - width / 2) * TILE), round((middle_y - height / 2) * TILE)
    return "".join(
        f'<rect x="{left + round(tile.x * TILE) + 0.5}" y="{top + round(tile.y * TILE) + 0.5}" '
        f'width="{TILE}" height="{TILE}" rx="2" fill="{colour_of(tile, layout)}"/>\n'
        for tile in sorted(layout, key=lambda tile: tile.layer)
    )


def draw_sheet(layouts: list[list[Tile]], columns: int) -> tuple[str, int, int]:
    """The SVG, and its width and height."""
    across = max(size_of(layout)[0] for layout in layouts) + MARGIN
    down = max(size_of(layout)[1] for layout in layouts) + MARGIN
    width, height = round(columns * across * TILE), round(math.ceil(len(layouts) / columns) * down * TILE)
    boards = "".join(
        draw_layout(layout, (i % columns + 0.5) * across, (i // columns + 0.5) * down)
        for i, layout in enumerate(layouts)
    )
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">\n'
        f'<rect width="100%" height="100%" fill="{TABLE}"/>\n<g stroke="{EDGE}">\n{boards}</g></svg>\n'
    )
    return svg, width, height


def rasterise(svg: str, width: int, height: int, out: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        page = Path(scratch) / "sheet.svg"
        page.write_text(svg, encoding="utf-8")
        browser = ["chromium", "--headless", "--no-sandbox", "--hide-scrollbars", f"--user-data-dir={scratch}"]
        picture = [f"--window-size={width},{height}", f"--screenshot={out.resolve()}"]
        subprocess.run([*browser, *picture, page.as_uri()], check=True, capture_output=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pack", type=Path, help="a folder that `tileproof generate` wrote")
    parser.add_argument("out", type=Path, help="a .svg or .png file")
    parser.add_argument("--count", type=int, default=60, help="of levels, from the first")
    parser.add_argument("--columns", type=int, default=10)
    options = parser.parse_args()
    if min(options.count, options.columns) < 1 or options.out.suffix not in (".svg", ".png"):
        parser.error("the count and the columns must be 1 or more, and the picture a .svg or .png file")
    paths = sorted((options.pack / "levels").glob("*.json"))[: options.count]
    if not paths:
        parser.error(f"there is no level in {options.pack / 'levels'}")
    svg, width, height = draw_sheet([read_layout(path) for path in paths], options.columns)
    if options.out.suffix == ".png":
        rasterise(svg, width, height, options.out)
    else:
        options.out.write_text(svg, encoding="utf-8")


if __name__ == "__main__":
    main()
