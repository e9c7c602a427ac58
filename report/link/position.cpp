#include "report/position.hpp"

#include "report/link/drawing.hpp"
#include "report/link/pieces.hpp"

namespace tileproof {

Tree position_of(const LinkBoard& board, const Frame& opening, const std::vector<Frame>& frames) {
  const std::vector<std::string> kinds = tile_kinds(board);
  const LinkPieces pieces(board, frames);
  Tree tiles = Tree::list();
  for (int id = 0; id < std::ssize(kinds); ++id) {
    if (pieces.taken[id]) continue;
    Tree tile = cell_tree(pieces.cells[id]).set("id", id).set("kind", kinds[id]);
    tiles.items.push_back(tile.set("frozen", static_cast<bool>(pieces.frozen[id])));
  }
  Tree position = Tree::map().set("tiles", std::move(tiles)).set("stones", cells_tree(pieces.stones));
  return position.set("path", cells_tree((frames.empty() ? opening : frames.back()).path));
}

}  // namespace tileproof
