#pragma once

#include <vector>

#include "model/stack/board.hpp"
#include "model/stack/design.hpp"

namespace tileproof {

constexpr int finest_grid = 256;        // in steps to a tile
constexpr double widest_pitch = 1.125;  // in tiles
constexpr double largest_proportion = 100;

// Learns a studio's style from its layouts, one at a time. Only the places of their tiles count.
class StyleSurvey {
 public:
  // Throws if the layout is larger than any screen that a design may have.
  void add(const StackBoard& board);

  [[nodiscard]] bool empty() const { return boards_.empty(); }

  // There must be a layout.
  [[nodiscard]] HouseStyle style() const;

 private:
  std::vector<StackBoard> boards_;
};

}  // namespace tileproof
