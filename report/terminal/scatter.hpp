#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tileproof {

// Two shares, from 0 to 1.
struct ScatterPoint {
  double across = 0;
  double up = 0;
};

// In whole lines of ASCII. A cell shows how many points lie in it, or # for ten or more, and dots mark the
// diagonal.
std::string scatter_plot(const std::vector<ScatterPoint>& points, std::string_view across,
                         std::string_view up);

}  // namespace tileproof
