#include "check/closed_states.hpp"
#include "check/link/game.hpp"
#include "check/link/pairing_tree.hpp"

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
  const bool pairings = method == Method::pairings && board.rules.gravity == Gravity::none;
  if (pairings) check_pairing_tree(board, source);
  if (method == Method::forward_states) check_link_states(board, source);
  return pairings || method == Method::forward_states;
}

}  // namespace tileproof
