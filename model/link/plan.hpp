#pragma once

#include "model/link/board.hpp"

namespace tileproof {

// Link has no design: a spec always fixes its layouts.
struct LinkPlan {
  LinkBoard rules;
};

}  // namespace tileproof
