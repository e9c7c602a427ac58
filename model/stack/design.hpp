#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/design.hpp"
#include "model/error.hpp"
#include "model/range.hpp"

namespace tileproof {

// What a studio's own layouts have in common.
struct HouseStyle {
  Range tiles;
};

// A stack layout for the generator to design.
struct StackDesign {
  int tiles = 0;
  int layers = 0;  // or 0, to leave them to the designer
  int width = 8;  // the screen, in tiles
  int height = 10;
  std::vector<std::string> shapes;      // taken in turn; all of them if this is empty
  std::vector<std::vector<bool>> mask;  // in place of shapes: the cells that tiles may lie on
  Symmetry symmetry = Symmetry::mirror;
  std::optional<int> towers;  // left to chance unless given
  std::optional<int> piles;
  Place shapes_place;
  std::optional<HouseStyle> like;
};

}  // namespace tileproof
