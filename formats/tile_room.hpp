#pragma once

#include <utility>
#include <vector>

#include "model/cell.hpp"

namespace tileproof {

// Where a grid of some layer has a tile.
struct DrawnCell {
  int layer = 0;
  Cell cell;
};

constexpr std::pair<double, double> one_cell_a_tile{1, 1};

// The hint `tile` may be in cells, or in some other file's pixels. It is in cells if it is a few of them, and
// the tiles of each layer leave room for that.
bool is_size_in_cells(std::pair<double, double> tile_size, const std::vector<DrawnCell>& tiles);

}  // namespace tileproof
