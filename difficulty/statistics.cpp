#include "difficulty/statistics.hpp"

#include <algorithm>
#include <cmath>

namespace tileproof {

Estimate share_of(std::int64_t successes, std::int64_t trials) {
  return share_with(static_cast<double>(successes) / static_cast<double>(trials),
                    static_cast<double>(trials));
}

Estimate share_with(double share, double trials) {
  const double pull = z95 * z95 / trials;
  const double centre = (share + pull / 2) / (1 + pull);
  const double reach = z95 * std::sqrt((share * (1 - share) + pull / 4) / trials) / (1 + pull);
  return {share, std::clamp(centre - reach, 0.0, share), std::clamp(centre + reach, share, 1.0)};
}

double Mean::variance() const {
  if (count_ < 2) return 0.25;  // the most that values from 0 to 1 can have
  return std::max(0.0, squares_ / count_ - value() * value()) / (count_ - 1);
}

}  // namespace tileproof
