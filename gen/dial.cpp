#include "gen/dial.hpp"

#include <cmath>
#include <cstdlib>
#include <iterator>
#include <utility>

namespace tileproof {

int setting_for(std::span<const double> by_dial, double wanted, int preferred) {
  const auto rank = [&](int setting) {
    return std::pair(std::abs(by_dial[setting - 1] - wanted), std::abs(setting - preferred));
  };
  int best = 1;
  for (int setting = 2; setting <= std::ssize(by_dial); ++setting) {
    if (rank(setting) < rank(best)) best = setting;
  }
  return best;
}

}  // namespace tileproof
