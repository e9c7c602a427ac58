#pragma once

#include <vector>

#include "model/level.hpp"

namespace tileproof {

// One quick try at a board, for those who edit it until it can be won. It proves nothing.
struct Attempt {
  Moves solution;            // if it won; not yet replayed
  int progress = 0;          // how many tiles it got through
  std::vector<int> trouble;  // the tiles round the place where it got stuck
};

}  // namespace tileproof
