// There are two designers. The composer draws freely, and may find nothing. The lattice designer fills a
// given outline, and can tell up front that it will succeed, so it also stands behind the composer. Both work
// in eighths of a tile, and only here do tiles move onto the house's grid and into its units.
#include "gen/stack/design.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "gen/stack/composer.hpp"
#include "gen/stack/lattice.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

// Whether a tile can lie in the very middle of a side of the screen.
bool has_middle_step(int side, int grid) { return (side - 1) * grid % 2 == 0; }

// The steps of the grid from the screen's edge. Rounding away from the middle keeps mirror images so, and
// never brings tiles a whole tile apart any closer.
int steps_on_grid(int eighths, int side, int grid) {
  if (!has_middle_step(side, grid)) return eighths * grid / whole_tile;
  const int from_middle = eighths - (side - 1) * half_tile;
  const int steps = (std::abs(from_middle) * grid + whole_tile - 1) / whole_tile;
  return (side - 1) * grid / 2 + (from_middle < 0 ? -steps : steps);
}

StackBoard in_house_units(const std::vector<Berth>& tiles, const StackDesign& design,
                          const StackRules& rules) {
  const HouseStyle house = design.like.value_or(HouseStyle{});
  StackBoard board{.rules = rules, .tile_width = house.tile_width, .tile_height = house.tile_height};
  board.tiles.reserve(tiles.size());
  for (const Berth& tile : tiles) {
    board.tiles.push_back({.x = steps_on_grid(tile.x, design.width, house.grid) * house.pitch_x / house.grid,
                           .y = steps_on_grid(tile.y, design.height, house.grid) * house.pitch_y / house.grid,
                           .layer = tile.layer,
                           .hidden = tile.hidden});
  }
  std::ranges::sort(board.tiles, {},
                    [](const StackTile& tile) { return std::tuple(tile.layer, tile.y, tile.x); });
  return board;
}

// On the largest screen within its own whose axes lie on the grid.
StackDesign with_axes_on_grid(StackDesign design) {
  const int grid = design.like.value_or(HouseStyle{}).grid;
  if (!has_middle_step(design.width, grid)) --design.width;
  if (!has_middle_step(design.height, grid)) --design.height;
  return design;
}

}  // namespace

void require_designable(const StackDesign& design, Place place) {
  if (design.tiles < design.layers) {
    throw InputError(place,
                     fmt::format("{} cannot fill {} layers; use at most {}", counted(design.tiles, "tile"),
                                 design.layers, counted(design.tiles, "layer")));
  }
  require_room_on_lattices(design, place);
}

StackBoard design_layout(const StackDesign& design, const StackRules& rules, std::size_t turn,
                         Random& random) {
  if (design.shapes.empty() && design.mask.empty()) {
    const StackDesign centred = with_axes_on_grid(design);
    const std::vector<Berth> tiles = compose_layout(centred, random);
    if (!tiles.empty()) return in_house_units(tiles, centred, rules);
  }
  return in_house_units(lattice_layout(design, turn, random), design, rules);
}

}  // namespace tileproof
