#include <algorithm>
#include <map>

#include "check/closed_states.hpp"
#include "check/reachable.hpp"
#include "check/stack/backward_game.hpp"
#include "check/stack/blockers.hpp"
#include "check/stack/game.hpp"
#include "check/stack/places.hpp"

namespace tileproof {
namespace {

// Backwards, a state is the set of tiles that are still on the board, and a move puts one back.
class StackMoves {
 public:
  StackMoves(const StackBoard& board, bool backwards) : rules_(board.rules), backwards_(backwards) {
    const int tiles = static_cast<int>(board.tiles.size());
    std::map<std::string, int> numbers;
    blockers_.resize(tiles);
    for (int a = 0; a < tiles; ++a) {
      kind_.push_back(numbers.emplace(board.tiles[a].kind, numbers.size()).first->second);
      for (int b = 0; b < tiles && board.covers.empty(); ++b) {
        if (lies_on(board, a, b)) add_cover({a, b});
      }
    }
    for (const Cover cover : board.covers) add_cover(cover);
    // The blocker that goes last is the likeliest to be still there.
    for (std::vector<int>& blockers : blockers_) {
      std::ranges::sort(blockers, {},
                        [&](int tile) { return board.tiles[tile].layer * (backwards ? -1 : 1); });
    }
    totals_.resize(numbers.size());
    for (const int kind : kind_) ++totals_[kind];
  }

  void operator()(TileSet state, std::vector<Taking>& moves) const {
    const int tiles = static_cast<int>(kind_.size());
    picked_.assign(totals_.size(), 0);
    if (backwards_) picked_ = totals_;
    for (int tile = 0; tile < tiles; ++tile) picked_[kind_[tile]] += holds_tile(state, tile) ? step() : 0;
    int held = 0;
    for (const int count : picked_) held += count % rules_.match;

    for (int tile = 0; tile < tiles; ++tile) {
      if (holds_tile(state, tile) ||
          !std::ranges::all_of(blockers_[tile], [&](int other) { return holds_tile(state, other); }))
        continue;
      const int count = picked_[kind_[tile]];
      if (held - count % rules_.match + (count + step()) % rules_.match < rules_.tray)
        moves.emplace_back(tile, tile);
    }
  }

 private:
  [[nodiscard]] int step() const { return backwards_ ? -1 : 1; }
  void add_cover(Cover cover) {
    blockers_[backwards_ ? cover.upper : cover.lower].push_back(backwards_ ? cover.lower : cover.upper);
  }

  StackRules rules_;
  bool backwards_;
  std::vector<int> kind_;
  std::vector<int> totals_;
  std::vector<std::vector<int>> blockers_;
  mutable std::vector<int> picked_;  // of each kind, in the game played forwards
};

}  // namespace

bool check_body(const StackBoard& board, Method method, const ProofSource& source) {
  if (method == Method::forward_states || method == Method::backward_states) {
    check_closed_states(static_cast<int>(board.tiles.size()), source,
                        StackMoves(lenient_board(board), method == Method::backward_states));
  } else if (method == Method::reachable) {
    ReachableCheck<StackGame>(source).run(StackGame(board));
  } else if (method == Method::reachable_backward) {
    ReachableCheck<BackwardStackGame>(source).run(BackwardStackGame(board));
  } else {
    return false;
  }
  return true;
}

}  // namespace tileproof
