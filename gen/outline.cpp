#include "gen/outline.hpp"

#include <algorithm>
#include <cstdlib>

namespace tileproof {

std::vector<bool> outline_holes(const GridDesign& design, int turn) {
  const Outline outline = design.outlines[turn % design.outlines.size()];
  const int width = design.width;
  const int height = design.height;
  const int side = std::min(width, height);
  const auto middle_of = [](int length) {
    return std::max(1, std::min((3 * length + 6) / 8, (length - 1) / 2));
  };
  std::vector<bool> holes;
  for (int i = 0; i < width * height; ++i) {
    // How far the cell is from the nearer side, and from the top or bottom.
    const int x = std::min(i % width, width - 1 - i % width);
    const int y = std::min(i / width, height - 1 - i / width);
    const int from_axis = (width - 1) / 2 - x;
    const int row = i / width;
    const int from_bottom = height - 1 - row;
    const bool in_the_middle = x >= middle_of(width);
    switch (outline) {
      case Outline::rectangle: holes.push_back(false); break;
      case Outline::octagon: holes.push_back(x + y < side / 4); break;
      case Outline::diamond: holes.push_back(x + y < (side - 2) / 2); break;
      case Outline::cross: holes.push_back(x < width / 4 && y < height / 4); break;
      case Outline::ring: holes.push_back(in_the_middle && y >= middle_of(height)); break;
      case Outline::hourglass: holes.push_back(x < std::min(y - height / 4 + 1, width / 4)); break;
      case Outline::arch: holes.push_back(in_the_middle && row >= 2 * height / 3); break;
      case Outline::heart:
        holes.push_back(x + from_bottom < std::min((width - 1) / 2, 3 * height / 5) ||
                        std::min(x, from_axis) + row < side / 5);
        break;
      case Outline::pyramid: holes.push_back(x * height < from_bottom * ((width - 1) / 2)); break;
    }
  }
  return holes;
}

}  // namespace tileproof
