#include "formats/tile_room.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace tileproof {

bool is_size_in_cells(std::pair<double, double> tile_size, const std::vector<DrawnCell>& tiles) {
  constexpr double most_cells_a_side = 8;
  const auto [width, height] = tile_size;
  if (std::max(width, height) > most_cells_a_side || std::min(width, height) < 1) return false;
  std::set<std::array<int, 3>> taken;
  for (const auto& [layer, corner] : tiles) {
    for (int row = corner.row; row < corner.row + height; ++row) {
      for (int col = corner.col; col < corner.col + width; ++col) {
        if (!taken.insert({layer, row, col}).second) return false;
      }
    }
  }
  return true;
}

}  // namespace tileproof
