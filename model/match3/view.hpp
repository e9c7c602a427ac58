#pragma once

#include <any>
#include <vector>

#include "model/frame.hpp"
#include "model/match3/board.hpp"

namespace tileproof {

// All that there is to see of a match3 game.
struct Match3View {
  std::vector<Match3Cell> cells;

  static const Match3View& in(const Frame& frame) { return std::any_cast<const Match3View&>(frame.view); }
};

}  // namespace tileproof
