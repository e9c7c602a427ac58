#include <fmt/format.h>

#include <algorithm>

#include "report/link/drawing.hpp"
#include "report/link/pieces.hpp"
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

std::string blockers_lines(const LinkBoard& board) {
  std::string text;
  if (!board.frozen.empty()) text += "A tile between stars is frozen, until one beside it is taken.\n";
  if (!board.stones.empty()) text += "An @ is a stone: a wall that falls.\n";
  for (const Zone& zone : board.zones) {
    text += fmt::format("Zone from {} to {}: gravity {}.\n", cell_text({zone.top, zone.left}),
                        cell_text({zone.bottom, zone.right}), name_of(zone.gravity));
  }
  return text;
}

}  // namespace

std::string draw_in_terminal(const LinkBoard& board, const Frame& /*opening*/,
                             const std::vector<Frame>& frames, bool colour) {
  const KindIndex kinds(tile_kinds(board));
  const auto [cells, taken, frozen, stones] = LinkPieces(board, frames);

  TextCanvas canvas;
  const int width = std::max(widest_kind(kinds) + (board.frozen.empty() ? 0 : 2), board.width > 100 ? 3 : 2);
  const auto write = [&](Cell cell, const std::string& text, const Ink& ink) {
    canvas.write(cell.row + 1, 4 + cell.col * (width + 1), centred(text, width), ink);
  };
  for (int col = 0; col < board.width; ++col) write({-1, col}, std::to_string(col), "2");
  for (int row = 0; row < board.height; ++row) {
    canvas.write(row + 1, 0, fmt::format("{:3}", row), "2");
    for (int col = 0; col < board.width; ++col) {
      const bool wall = board.at({row, col}) == LinkBoard::wall && !board.is_stone({row, col});
      write({row, col}, wall ? std::string(width, '#') : ".", wall ? dim_ink : "2");
    }
  }
  for (std::size_t tile = 0; tile < cells.size(); ++tile) {
    const std::string& kind = kinds.kinds[kinds.of_tile[tile]].kind;
    if (!taken[tile])
      write(cells[tile], frozen[tile] ? "*" + kind + "*" : kind,
            frozen[tile] ? dim_ink : ink_of_kind(kinds.of_tile[tile]));
  }
  for (const Cell stone : stones) write(stone, std::string(width, '@'), dim_ink);
  return canvas.text(colour) + blockers_lines(board) + rules_line(board);
}

}  // namespace tileproof
