#pragma once

#include <array>

#include "model/design.hpp"
#include "model/match3/board.hpp"

namespace tileproof {

struct Match3Design {
  GridDesign grid;
  Symmetry symmetry = Symmetry::mirror;
  std::array<int, 3> obstacles{};    // how many cells get each,
  std::array<int, 3> hits{1, 1, 1};  // and the most hits that one takes
};

struct Match3Plan {
  Match3Board rules;  // with the goal
  Match3Design design;
};

}  // namespace tileproof
