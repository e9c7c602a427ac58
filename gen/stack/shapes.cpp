#include "gen/stack/shapes.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tileproof {

double Shape::distance(Point point, double half_width, double half_height) const {
  double least = std::numeric_limits<double>::infinity();
  for (const Stroke& stroke : strokes) {
    for (std::size_t i = 0; i < stroke.size(); ++i) {
      const Point from = stroke[i];
      const Point to = stroke[std::min(i + 1, stroke.size() - 1)];
      const Point along{(to.x - from.x) * half_width, (to.y - from.y) * half_height};
      const Point away{std::abs(point.x) - from.x * half_width, point.y - from.y * half_height};
      const double length = along.x * along.x + along.y * along.y;
      const double share =
          length == 0 ? 0 : std::clamp((away.x * along.x + away.y * along.y) / length, 0.0, 1.0);
      const Point gap{away.x - share * along.x, away.y - share * along.y};
      least = std::min(least, gap.x * gap.x + gap.y * gap.y);
    }
  }
  return std::sqrt(least);
}

const std::vector<Shape>& all_shapes() {
  static const std::vector<Shape> shapes{
      {"diamond", {{{0, -0.8}, {0.7, 0}, {0, 0.8}, {0, -0.8}}, {{0, 0}, {0.7, 0}}}},
      {"ring", {{{0, -0.85}, {0.45, -0.75}, {0.85, -0.3}, {0.85, 0.3}, {0.45, 0.75}, {0, 0.85}}}},
      {"frame", {{{0, -0.85}, {0.85, -0.85}, {0.85, 0.85}, {0, 0.85}}}},
      {"cross", {{{0, -1}, {0, 1}}, {{0, 0}, {1, 0}}}},
      {"saltire", {{{0.9, -0.9}, {0, 0}, {0.9, 0.9}}}},
      {"heart", {{{0, -0.3}, {0.45, -0.8}, {0.85, -0.45}, {0.7, 0.1}, {0, 0.9}}}, false},
      {"butterfly", {{{0, 0}, {0.85, -0.75}, {0.85, 0.6}, {0, 0}}}},
      {"hourglass", {{{0, -0.85}, {0.7, -0.85}, {0, 0}, {0.7, 0.85}, {0, 0.85}}}},
      {"triangle", {{{0, -0.85}, {0.85, 0.8}, {0, 0.8}, {0, -0.85}}}},
      {"pillars", {{{0.7, -0.9}, {0.7, 0.9}}}},
      {"bridge", {{{0.85, -0.9}, {0.85, 0.9}}, {{0, 0}, {0.85, 0}}}},
      {"arch", {{{0, -0.85}, {0.55, -0.7}, {0.85, -0.2}, {0.85, 0.9}}}},
      {"islands", {{{0.7, -0.7}}, {{0.7, 0.7}}, {{0, 0}}}},
      {"bars", {{{0, -0.7}, {0.9, -0.7}}, {{0, 0.7}, {0.9, 0.7}}}},
      {"anchor", {{{0, -0.95}, {0, 0.85}, {0.6, 0.7}, {0.9, 0.2}}}},
      {"chevron", {{{0, 0.8}, {0.9, -0.7}}}},
  };
  return shapes;
}

}  // namespace tileproof
