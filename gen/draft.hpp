#pragma once

#include <functional>

#include "model/random.hpp"
#include "model/verdict.hpp"

// Candidates for the games whose difficulty is set with a dial, and not by changing the deal.

namespace tileproof {

struct Draft {
  // The settings run from the hardest to the easiest. They are equal if nothing is left to choose.
  int hardest = 0;
  int easiest = 0;
  std::function<Board(int setting, Random& random)> board_at;
  Moves likely;  // moves that may win at every setting
};

}  // namespace tileproof
