#pragma once

#include <cstdint>
#include <vector>

#include "model/random.hpp"
#include "model/stack/proportions.hpp"

namespace tileproof {

// A mirrored group of fans: piles whose tiles each slide a little, so that their height shows.
struct FanRow {
  enum class Form : std::uint8_t {
    upright,   // side by side
    lying,     // a pair along the row, and any others upright between them
    splayed,   // likewise, with a slanting pair
    flanking,  // a pair upright beside the figure
  };
  enum class Edge : std::uint8_t { below, above, both };

  Form form = Form::upright;
  int count = 0;  // on each edge
  Edge edge = Edge::below;
  bool hidden = false;

  [[nodiscard]] int fans() const { return edge == Edge::both ? 2 * count : count; }
  [[nodiscard]] bool has_middle() const { return count % 2 == 1; }
};

// The size of every fan of a layout.
struct FanSize {
  int length = 0;  // in tiles
  int slide = 1;   // in eighths of a tile
};

constexpr int coarsest_grid_for_fans = 4;  // in steps to a tile

// How far each tile of a pile slides, in eighths. Where that is finer than the grid, a few tiles share each
// step. A step of a whole tile would break the pile in two, so there it stands straight.
constexpr int slide_on_grid(int grid) {
  if (grid == 1) return 0;
  return grid >= coarsest_grid_for_fans && grid < whole_tile ? 2 : 1;
}

// The towers and side piles that the design asks for, in rows that fit so many tiles across.
std::vector<FanRow> asked_fans(const StackDesign& design, int width);

// Face-up fans that hold about so many tiles, none of them more than `longest`.
std::vector<FanRow> choose_fans(int tiles, int longest, Symmetry symmetry, Random& random);

// What the row takes of the layout's height and of each side, in eighths of a tile.
int height_taken(const FanRow& row, FanSize size);
int side_taken(const FanRow& row);

// Sets the row close beside the tiles, within `reach` of the axis if it can. A fan on the axis is longer by
// `extra`.
void add_fans(std::vector<Berth>& tiles, const FanRow& row, FanSize size, int extra, int reach,
              Random& random);

}  // namespace tileproof
