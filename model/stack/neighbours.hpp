#pragma once

#include <vector>

#include "model/stack/board.hpp"

namespace tileproof {

// For one tile, the others of its layer that blockers bind it to.
struct Neighbours {
  static constexpr int none = -1;

  std::vector<int> of_lock;  // whose taking hits its lock, if that counts neighbours
  std::vector<int> left;     // against its sides, under the rule `sides`
  std::vector<int> right;
  int partner = none;      // in its tie
  bool is_second = false;  // of that tie
};

std::vector<Neighbours> neighbours_of(const StackBoard& board);

}  // namespace tileproof
