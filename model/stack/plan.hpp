#pragma once

#include <array>

#include "model/range.hpp"
#include "model/stack/board.hpp"
#include "model/stack/design.hpp"

namespace tileproof {

struct StackPlan {
  // The first four are locks, in the order of `Lock::By`.
  static constexpr std::array<BlockerSort, 6> blocker_sorts{{{"ice", "hits", 3},
                                                             {"crates", "hits", 2},
                                                             {"bushes", "hits", 2},
                                                             {"chains", "hits", 1},
                                                             {"bombs", "fuse", 6},
                                                             {"glue"}}};

  StackBoard rules;
  StackDesign design;  // but for its tiles and layers, which are chosen from these:
  Range tiles;
  Range layers;
};

}  // namespace tileproof
