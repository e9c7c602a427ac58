#include "model/link/review.hpp"

#include <fmt/format.h>

namespace tileproof {

std::vector<Mark> marks_of(const LinkBoard& board, Reflection reflection) {
  std::vector<Mark> marks;
  for (int row = 0; row < board.height; ++row) {
    for (int col = 0; col < board.width; ++col) {
      const std::string& cell = board.at({row, col});
      if (cell == LinkBoard::empty) continue;
      marks.push_back({reflection.of({1.0 * col, 1.0 * row}), cell, cell == LinkBoard::wall ? 1U : 0U});
    }
  }
  return marks;
}

// Empty cells leave no mark, but a margin of them opens paths.
std::string terms_of(const LinkBoard& board) {
  const std::vector<Cell> cells = tile_cells(board);
  return fmt::format("{}, {} by {} from {}", describe_rules(board), board.width, board.height,
                     cell_text(cells.empty() ? Cell{} : cells.front()));
}

}  // namespace tileproof
