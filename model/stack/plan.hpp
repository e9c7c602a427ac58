#pragma once

#include "model/range.hpp"
#include "model/stack/board.hpp"
#include "model/stack/design.hpp"

namespace tileproof {

struct StackPlan {
  StackBoard rules;
  StackDesign design;  // but for its tiles and layers, which are chosen from these:
  Range tiles;
  Range layers;
};

}  // namespace tileproof
