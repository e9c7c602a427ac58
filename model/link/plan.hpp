#pragma once

#include "model/link/board.hpp"

namespace tileproof {

// Link has no design: a spec always fixes its layouts.
struct LinkPlan {
  LinkBoard rules;
  bool chooses_time_limit = false;  // for each level, to meet its pass rate
};

}  // namespace tileproof
