#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/design.hpp"
#include "model/error.hpp"
#include "model/range.hpp"

namespace tileproof {

// How a layout looks, in measures that hardly change with its size. The first four grow with the square root
// of its tiles, so they are divided by that. The defaults are near a shipped game's medians.
struct Proportions {
  double layers = 1.3;   // in the longest chain of tiles that cover each other
  double free = 1.13;    // tiles that nothing covers
  double showing = 3.1;  // covered tiles of which a corner shows
  double area = 3.3;     // of the outline, in tiles
  double filled = 0.6;   // the outline's share of the box round it
  double fanned = 0.27;  // the share of tiles that lie less than half a tile off the next one up
};

// What a studio's own layouts have in common.
struct HouseStyle {
  Range tiles;    // their usual sizes
  int width = 8;  // the screen that holds them all, in tiles
  int height = 10;
  double tile_width = 8;  // in the units of their x and y
  double tile_height = 8;
  double pitch_x = 8;  // from a tile to the one beside it, with any gap
  double pitch_y = 8;
  int grid = 8;  // steps to a pitch
  Symmetry symmetry = Symmetry::mirror;
  Proportions proportions;
};

// A stack layout for the generator to design.
struct StackDesign {
  int tiles = 0;
  int layers = 0;  // or 0, to leave them to the designer
  int width = 8;   // the screen, in tiles
  int height = 10;
  std::vector<std::string> shapes;      // taken in turn; with none and no mask, layouts are composed
  std::vector<std::vector<bool>> mask;  // in place of shapes: the cells that tiles may lie on
  Symmetry symmetry = Symmetry::mirror;
  std::optional<int> towers;  // left to chance unless given
  std::optional<int> piles;   // likewise, but face down only if given
  Place shapes_place;
  std::optional<HouseStyle> like;
};

}  // namespace tileproof
