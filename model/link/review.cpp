#include "model/link/review.hpp"

#include <fmt/format.h>

#include <set>

namespace tileproof {

std::vector<Mark> marks_of(const LinkBoard& board, Reflection reflection) {
  std::vector<Mark> marks;
  for (int row = 0; row < board.height; ++row) {
    for (int col = 0; col < board.width; ++col) {
      const std::string& cell = board.at({row, col});
      if (cell == LinkBoard::empty) continue;
      std::uint64_t state = cell == LinkBoard::wall ? 1 : 0;
      if (board.is_frozen({row, col}) || board.is_stone({row, col})) state += 2;
      marks.push_back({reflection.of({1.0 * col, 1.0 * row}), cell, state});
    }
  }
  return marks;
}

// Empty cells leave no mark, but a margin of them opens paths.
std::string terms_of(const LinkBoard& board) {
  const std::vector<Cell> cells = tile_cells(board);
  std::string terms = fmt::format("{}, {} by {} from {}", describe_rules(board), board.width, board.height,
                                  cell_text(cells.empty() ? Cell{} : cells.front()));
  for (const Zone& zone : std::set(board.zones.begin(), board.zones.end()))
    terms +=
        fmt::format(", {} {} {} {} {}", zone.top, zone.left, zone.bottom, zone.right, name_of(zone.gravity));
  return terms;
}

}  // namespace tileproof
