#pragma once

#include <cmath>
#include <string>
#include <vector>

#include "model/curve.hpp"
#include "model/tree.hpp"

namespace tileproof {

// A value in a spec that changes from level to level: a whole number on a curve, or values taken in turn.
struct Schedule {
  std::vector<std::string> keys;  // that lead to it, such as "layout" and "tiles"
  Curve curve;
  std::vector<Tree> turns;
  int first_turn = 1;  // the level that takes the first of them

  // The number on the curve, or the index of the turn.
  [[nodiscard]] int step_at(int level) const {
    if (turns.empty()) return static_cast<int>(std::lround(curve.at(level)));
    return (level - first_turn) % static_cast<int>(turns.size());
  }
};

}  // namespace tileproof
