#pragma once

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <vector>

#include "solver/link/pairings.hpp"

namespace tileproof {

// A lenient game without gravity: a tile may go once it links to the square of any allowed partner, even one
// that is gone. Whatever a real game removes, this one can too, so if it gets stuck every real game does.
// The order of its removals does not matter, since a removal never blocks a path, and only thaws ice.
template <class Line>
class Relaxation {
 public:
  explicit Relaxation(const LinkState<Line>& state)
      : state_(&state),
        occupancy_(state.occupancy()),
        gone_(state.size()),
        left_(state.kinds()),
        open_(state.kinds()) {
    for (int kind = 0; kind < state.kinds(); ++kind)
      left_[kind] = static_cast<int>(state.tiles_of(kind).size());
    std::iota(open_.begin(), open_.end(), 0);
  }

  // The kinds that have tiles left, as of the last sweep.
  [[nodiscard]] const std::vector<int>& open_kinds() const { return open_; }
  [[nodiscard]] const Occupancy<Line>& occupancy() const { return occupancy_; }
  [[nodiscard]] bool is_gone(int tile) const { return gone_[tile] != 0; }
  [[nodiscard]] bool is_cleared(int kind) const { return left_[kind] == 0; }

  [[nodiscard, gnu::noinline]] bool is_frozen(int tile) const {
    return state_->is_frozen(tile) &&
           std::ranges::none_of(cells_beside(state_->square_of(tile).cell()), [&](Cell cell) {
             const std::optional<int> beside = state_->tile_on(Square::of(cell));
             return beside && is_gone(*beside);
           });
  }

  [[nodiscard]] bool links(TilePair pair) const {
    if (state_->has_ice() && (is_frozen(pair.a) || is_frozen(pair.b))) [[unlikely]]
      return false;
    const Square a = state_->square_of(pair.a);
    const Square b = state_->square_of(pair.b);
    if (occupancy_.encloses(a) || occupancy_.encloses(b)) return state_->distance(pair.a, pair.b) == 1;
    return occupancy_.links(a, b, state_->turns());
  }

  void remove(int tile) {
    if (is_gone(tile)) return;
    gone_[tile] = 1;
    --left_[state_->kind_of(tile)];
    occupancy_.clear(state_->square_of(tile));
  }

  // For a tile of a kind that is still open.
  void restore(int tile) {
    gone_[tile] = 0;
    ++left_[state_->kind_of(tile)];
    occupancy_.fill(state_->square_of(tile));
  }

  // Offers each open kind to `visit`, which says whether it removed a tile. Returns whether any did.
  template <class Visit>
  bool sweep(const Visit& visit) {
    bool any = false;
    std::erase_if(open_, [&](int kind) {
      any = (!is_cleared(kind) && visit(kind)) || any;
      return is_cleared(kind);
    });
    return any;
  }

  // Removes what it can of one kind.
  bool relax(int kind, const Pairings& pairings) {
    const int before = left_[kind];
    for (const TilePair pair : pairings.of_kind(kind)) {
      if ((is_gone(pair.a) && is_gone(pair.b)) || !links(pair)) continue;
      remove(pair.a);
      remove(pair.b);
    }
    return left_[kind] != before;
  }

  // Removes what it can, sparing the kind `frozen`, until it is stuck or `enough` says so.
  template <class Enough>
  void run(const Pairings& pairings, int frozen, const Enough& enough) {
    while (!enough() &&
           sweep([&](int kind) { return kind != frozen && !enough() && relax(kind, pairings); })) {
    }
  }

  bool clears(const Pairings& pairings) {
    run(pairings, -1, [] { return false; });
    return open_.empty();
  }

 private:
  const LinkState<Line>* state_;
  Occupancy<Line> occupancy_;
  std::vector<std::uint8_t> gone_;
  std::vector<int> left_;
  std::vector<int> open_;
};

}  // namespace tileproof
