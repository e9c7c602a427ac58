#pragma once

#include <string>
#include <vector>

namespace tileproof {

// A number that goes by level number.
struct Curve {
  struct Point {
    int level = 1;
    double value = 0;
  };

  // Levels `from`, `from + every` and so on get `by` added.
  struct Beat {
    int every = 0;
    int from = 0;
    double by = 0;
    std::string mark;  // for those levels to carry, if any

    [[nodiscard]] bool falls_on(int level) const { return level >= from && (level - from) % every == 0; }
  };

  std::vector<Point> points;  // joined by straight ramps, and flat beyond the ends
  std::vector<Beat> beats;

  [[nodiscard]] double at(int level) const;

  // Of the first beat on this level that has one.
  [[nodiscard]] std::string mark_at(int level) const;
};

}  // namespace tileproof
