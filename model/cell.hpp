#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <string>

namespace tileproof {

// From 0,0 at the top left. The ring round a grid has row or column -1, or the height or width.
struct Cell {
  int row = 0;
  int col = 0;

  auto operator<=>(const Cell&) const = default;
};

// The four cells that share an edge with this one.
inline std::array<Cell, 4> cells_beside(Cell cell) {
  return {{{cell.row, cell.col + 1},
           {cell.row + 1, cell.col},
           {cell.row, cell.col - 1},
           {cell.row - 1, cell.col}}};
}

// "2,3", and "0,1-2,3".
inline std::string cell_text(Cell cell) { return std::to_string(cell.row) + ',' + std::to_string(cell.col); }
inline std::string move_text(Cell a, Cell b) {
  return cell_text(std::min(a, b)) + '-' + cell_text(std::max(a, b));
}

}  // namespace tileproof
