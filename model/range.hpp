#pragma once

#include <algorithm>
#include <cmath>

namespace tileproof {

// A number that a spec leaves for the generator to choose. One that it fixes has both ends alike.
struct Range {
  int min = 0;
  int max = 0;

  bool operator==(const Range&) const = default;
  [[nodiscard]] bool is_open() const { return min < max; }

  // From `min` at 0 to `max` at 1, in whole steps. Each value has an equal share of the way.
  [[nodiscard]] int at(double way, int step = 1) const {
    const int steps = (max - min) / step;
    return min + step * std::clamp(static_cast<int>(std::floor(way * (steps + 1))), 0, steps);
  }
};

// How far along its range each open number is taken, from 0 for the least to 1 for the most.
struct Stretch {
  double kinds = 0;
  double size = 0;
  double depth = 0;
  double window = 0;
};

}  // namespace tileproof
