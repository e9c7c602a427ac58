#include "report/position.hpp"

#include "report/games.hpp"

namespace tileproof {

Tree position_tree(const Board& board, const Frame& opening, const std::vector<Frame>& frames) {
  Tree position = std::visit([&](const auto& b) { return position_of(b, opening, frames); }, board);
  return position.set("game", game_name(board));
}

Tree cell_tree(Cell cell) { return Tree::map().set("row", cell.row).set("col", cell.col); }

Tree cells_tree(const std::vector<Cell>& cells) {
  Tree list = Tree::list();
  for (const Cell cell : cells) list.items.push_back(cell_tree(cell));
  return list;
}

}  // namespace tileproof
