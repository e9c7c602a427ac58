#pragma once

#include <compare>

namespace tileproof {

// Where a tile lies, or a step from there, in half tiles. Rows count downwards.
struct Spot {
  int col = 0;
  int row = 0;

  auto operator<=>(const Spot&) const = default;
  Spot operator+(Spot step) const { return {col + step.col, row + step.row}; }
  Spot operator*(int times) const { return {col * times, row * times}; }
};

}  // namespace tileproof
