#include <fmt/format.h>

#include <algorithm>

#include "report/link/drawing.hpp"
#include "report/terminal/boards.hpp"
#include "report/terminal/canvas.hpp"

namespace tileproof {
namespace {

// Reshuffles and a clock do not show on the board.
std::string rules_line(const LinkBoard& board) {
  if (!board.rules.has_reshuffles_or_clock()) return "";
  return fmt::format("Rules: {}{}.\n", describe_rules(board),
                     board.rules.time_limit > 0 ? " (the clock does not run here)" : "");
}

}  // namespace

std::string draw_in_terminal(const LinkBoard& board, const Frame& /*opening*/,
                             const std::vector<Frame>& frames, bool colour) {
  const KindIndex kinds(tile_kinds(board));
  std::vector<Cell> cells = tile_cells(board);
  std::vector<bool> taken(cells.size());
  for (const Frame& frame : frames) {
    for (const int tile : frame.taken) taken[tile] = true;
    for (const auto& [tile, cell] : frame.shifts) cells[tile] = cell;
  }

  Canvas canvas;
  const int width = std::max(widest_kind(kinds), board.width > 100 ? 3 : 2);
  const auto write = [&](Cell cell, const std::string& text, const Ink& ink) {
    canvas.write(cell.row + 1, 4 + cell.col * (width + 1), centred(text, width), ink);
  };
  for (int col = 0; col < board.width; ++col) write({-1, col}, std::to_string(col), "2");
  for (int row = 0; row < board.height; ++row) {
    canvas.write(row + 1, 0, fmt::format("{:3}", row), "2");
    for (int col = 0; col < board.width; ++col) {
      const bool wall = board.at({row, col}) == LinkBoard::wall;
      write({row, col}, wall ? std::string(width, '#') : ".", wall ? dim_ink : "2");
    }
  }
  for (std::size_t tile = 0; tile < cells.size(); ++tile) {
    if (!taken[tile])
      write(cells[tile], kinds.kinds[kinds.of_tile[tile]].kind, ink_of_kind(kinds.of_tile[tile]));
  }
  return canvas.text(colour) + rules_line(board);
}

}  // namespace tileproof
