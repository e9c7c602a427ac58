#pragma once

#include <utility>
#include <vector>

#include "model/stack/board.hpp"
#include "model/stack/design.hpp"

namespace tileproof {

constexpr int finest_grid = 256;  // in steps to a tile
constexpr double largest_proportion = 100;

// Learns a studio's style from its layouts, one at a time. Only the places of their tiles count.
class StyleSurvey {
 public:
  // Throws if the layout is larger than any screen that a design may have.
  void add(const StackBoard& board);

  [[nodiscard]] bool empty() const { return samples_.empty(); }

  // There must be a layout.
  [[nodiscard]] HouseStyle style() const;

 private:
  struct Sample {
    int tiles = 0;
    int width = 0;  // in tiles, rounded up
    int height = 0;
    std::pair<double, double> tile_size;
    int grid = 0;  // or 0, if its tiles keep to none
    bool mirrored = false;
    Proportions proportions;
  };

  [[nodiscard]] int common_grid() const;

  std::vector<Sample> samples_;
};

}  // namespace tileproof
