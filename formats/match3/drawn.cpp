#include <algorithm>

#include "formats/match3/format.hpp"
#include "model/limits.hpp"

namespace tileproof {

void apply_hints(const Hints& hints, Match3Board& board) {
  board.goal = read_match3_goal(hints.goal);
  board.palette = hints.deck;
}

CellFormat cell_format(const Match3Board& /*board*/) {
  return {.longest_side = limits::match3_side, .has_pieces = true, .margin_matters = false};
}

// A cell that is left empty is a hole.
void fill_from_cells(DrawnCells drawn, Match3Board& board, Level& level) {
  warn_of_idle_tags(drawn, Match3Board::game, {}, level.warnings);
  for (std::vector<std::string>& row : drawn.grid) std::ranges::replace(row, ".", "#");
  set_grid(board, drawn.grid, drawn.rows);
  complete_board(board, {}, level.warnings);
}

}  // namespace tileproof
