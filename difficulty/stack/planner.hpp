#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "model/random.hpp"
#include "model/stack/board.hpp"
#include "rules/stack/state.hpp"

namespace tileproof {

// The player that digs for matches among the tiles it can see, two matches ahead.
// It sees a tile that is free, or that is face up with a corner showing.
class Planner {
 public:
  explicit Planner(const StackBoard& board);

  // The tiles to pick next, in order: as far as the next match, or one tile if it sees none.
  const std::vector<int>& plan(const StackState& state, Random& random);

 private:
  using Mask = std::uint64_t;  // a set of the tiles in view

  struct Seen {
    int tile = 0;
    int kind = 0;
    int worth = 0;
    Mask closure = 0;  // itself and the tiles over it
  };

  [[nodiscard]] bool shows(const StackState& state, int tile) const;
  void look(const StackState& state, Random& random);
  void see(const StackState& state, int tile, Mask over, Random& random);
  [[nodiscard]] int held_after(int kind, Mask taken) const;
  [[nodiscard]] int step_value(Mask taken, Mask tiles, int& room) const;
  void list_matches(Mask taken, int room, std::vector<Mask>& found) const;
  void extend(Mask taken, Mask step, Mask choices, int need, int room, std::vector<Mask>& found) const;
  int best_follow_up(Mask taken, int room);

  // For each tile and corner, the nearest tile that hides it, or -1. Empty for a face-down tile.
  std::vector<std::vector<int>> hiders_;

  const StackState* state_ = nullptr;
  std::vector<Seen> view_;
  std::vector<int> kinds_in_view_;
  std::vector<Mask> of_kind_;
  std::vector<Mask> over_;      // for each tile, the tiles in view that lie over it
  std::vector<int> unblocked_;  // for each tile, how many of its blockers are in view
  std::vector<Mask> first_steps_;
  std::vector<Mask> second_steps_;
  std::vector<int> plan_;
};

}  // namespace tileproof
