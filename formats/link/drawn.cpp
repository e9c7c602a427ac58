#include "formats/link/format.hpp"
#include "model/limits.hpp"

namespace tileproof {

CellFormat cell_format(const LinkBoard& board) {
  return {.longest_side = limits::link_side,
          .has_pieces = false,
          .margin_matters = !board.rules.outside || board.rules.gravity != Gravity::none};
}

void fill_from_cells(DrawnCells drawn, LinkBoard& board, Level& level) {
  set_grid(board, drawn.grid);
  board.names = std::move(drawn.names);
  for (const Cell cell : tile_cells(board))
    level.tile_places.push_back(drawn.places[cell.row * board.width + cell.col]);
}

}  // namespace tileproof
