#pragma once

#include <string_view>
#include <vector>

namespace tileproof {

// A shape is a few strokes on a square from -1 to 1, with y downwards. Only the right half is given, and the
// left half mirrors it. Tiles gather along the strokes, so one shape serves any number of tiles.
struct Shape {
  struct Point {
    double x;
    double y;
  };
  using Stroke = std::vector<Point>;

  std::string_view name;
  std::vector<Stroke> strokes;
  bool may_flip = true;  // whether it may stand on its head

  // How far a point lies from the nearest stroke, once the square is stretched to these half sides.
  [[nodiscard]] double distance(Point point, double half_width, double half_height) const;
};

const std::vector<Shape>& all_shapes();

}  // namespace tileproof
