#pragma once

#include <vector>

#include "model/stack/design.hpp"

namespace tileproof {

// Layouts are designed and measured in eighths of a tile.
constexpr int whole_tile = 8;
constexpr int half_tile = whole_tile / 2;

// Where a tile lies, in eighths of a tile from any origin.
struct Berth {
  int x = 0;
  int y = 0;
  int layer = 0;
  bool hidden = false;

  auto operator<=>(const Berth&) const = default;
};

// The least and the greatest x and y of some tiles.
struct Extent {
  int left = 0;
  int right = 0;
  int top = 0;
  int bottom = 0;

  explicit Extent(const std::vector<Berth>& tiles);

  [[nodiscard]] int width() const { return right - left + whole_tile; }
  [[nodiscard]] int height() const { return bottom - top + whole_tile; }
};

// There must be a tile.
Proportions proportions_of(std::vector<Berth> tiles);

}  // namespace tileproof
