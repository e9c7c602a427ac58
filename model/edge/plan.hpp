#pragma once

#include "model/design.hpp"
#include "model/edge/board.hpp"

namespace tileproof {

struct EdgeDesign {
  GridDesign area;  // 0 wide for a table without bounds
  int down = 1;     // the tiles that lie there at the start
};

struct EdgePlan {
  EdgeBoard rules;  // with the goal and the deck
  EdgeDesign design;
  bool has_goal = false;     // which then takes the place of a layout's own
  double share_of_best = 0;  // if not 0, the goal is this share of the best score that is found
};

}  // namespace tileproof
