#pragma once

#include <optional>
#include <vector>

#include "model/random.hpp"
#include "rules/stack/state.hpp"

namespace tileproof {

// What a player that understands blockers does before it chooses a move. It leaves out a tie that would
// overflow the tray, and a move that takes the neighbours that a lock still needs; and if a fuse is short,
// all that does not deal with that. It never leaves none. A tie is on offer by both its tiles.
class BlockerSense {
 public:
  // It narrows the moves of `state`, which must outlive it.
  explicit BlockerSense(StackState& state) : state_(state) {}

  // With the chance `overlook`, it will leave out nothing in this game.
  void restart(double overlook, Random& random) {
    heeds_ = state_.blockers() != nullptr && !random.chance(overlook);
  }

  // Once before each move.
  void heed() {
    if (state_.blockers() != nullptr) narrow();
  }

  [[nodiscard]] int partner_of(int tile) const {
    return state_.blockers() == nullptr ? Neighbours::none : blockers().neighbours(tile).partner;
  }

 private:
  [[nodiscard]] const BlockersInPlay& blockers() const { return *state_.blockers(); }

  // The other tile that a move takes, if any.
  [[nodiscard]] int taken_with(int tile) const {
    return state_.on_board(tile) ? partner_of(tile) : Neighbours::none;
  }
  [[nodiscard]] bool takes(int tile, int other) const { return other == tile || other == taken_with(tile); }

  void narrow();
  template <class Wanted>
  void keep_only(const Wanted& wanted);
  [[nodiscard]] bool overflows(int tile) const;
  void spare_neighbours_of(int lock);
  std::optional<int> urgent_fuse();
  [[nodiscard]] bool works_towards(int tile, int wanted) const;

  StackState& state_;
  std::vector<int> offered_;
  std::vector<int> fuses_;
  bool heeds_ = false;
  bool has_changed_ = false;
};

}  // namespace tileproof
