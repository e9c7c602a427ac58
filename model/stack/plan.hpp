#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/design.hpp"
#include "model/error.hpp"
#include "model/stack/board.hpp"

namespace tileproof {

// A stack layout for the generator to design.
struct StackDesign {
  int tiles = 0;
  int layers = 0;
  int width = 8;  // the screen, in tiles
  int height = 10;
  std::vector<std::string> shapes;      // taken in turn; all of them if this is empty
  std::vector<std::vector<bool>> mask;  // in place of shapes: the cells that tiles may lie on
  Symmetry symmetry = Symmetry::mirror;
  std::optional<int> towers;  // left to chance unless given
  std::optional<int> piles;
  Place shapes_place;
};

struct StackPlan {
  StackBoard rules;
  StackDesign design;
};

}  // namespace tileproof
