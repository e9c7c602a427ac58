#include "check/closed_states.hpp"
#include "check/link/game.hpp"
#include "check/link/pairing_tree.hpp"
#include "check/reachable.hpp"

namespace tileproof {
namespace {

void check_link_states(const LinkBoard& board, const ProofSource& source) {
  const int tiles = static_cast<int>(tile_cells(board).size());
  const LinkGame start(board);
  check_closed_states(tiles, source, [&](TileSet state, std::vector<Taking>& moves) {
    std::vector<int> gone;
    for (int tile = 0; tile < tiles; ++tile) {
      if (holds_tile(state, tile)) gone.push_back(tile);
    }
    moves = start.without(gone).open_pairs();
  });
}

}  // namespace

bool check_body(const LinkBoard& board, Method method, const ProofSource& source) {
  // Where tiles fall, which ice has thawed depends on the order in which they went.
  const bool order_matters = has_gravity(board) && !board.frozen.empty();
  if (method == Method::pairings && !has_gravity(board)) {
    check_pairing_tree(board, source);
  } else if (method == Method::forward_states && !order_matters) {
    check_link_states(board, source);
  } else if (method == Method::reachable) {
    ReachableCheck<LinkGame>(source).run(LinkGame(board));
  } else {
    return false;
  }
  return true;
}

}  // namespace tileproof
