#include "model/curve.hpp"

#include <algorithm>

namespace tileproof {

double Curve::at(int level) const {
  const auto after = std::ranges::upper_bound(points, level, {}, &Point::level);
  double value = after == points.begin() ? after->value : std::prev(after)->value;
  if (after != points.begin() && after != points.end()) {
    const Point before = *std::prev(after);
    value += (after->value - before.value) * (level - before.level) / (after->level - before.level);
  }
  for (const Beat& beat : beats) {
    if (beat.falls_on(level)) value += beat.by;
  }
  return value;
}

std::string Curve::mark_at(int level) const {
  for (const Beat& beat : beats) {
    if (beat.falls_on(level) && !beat.mark.empty()) return beat.mark;
  }
  return "";
}

}  // namespace tileproof
