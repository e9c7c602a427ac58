#include "difficulty/statistics.hpp"

#include <algorithm>
#include <cmath>

namespace tileproof {

Estimate share_of(std::int64_t successes, std::int64_t trials) {
  const auto n = static_cast<double>(trials);
  const double share = static_cast<double>(successes) / n;
  const double pull = z95 * z95 / n;
  const double centre = (share + pull / 2) / (1 + pull);
  const double reach = z95 * std::sqrt((share * (1 - share) + pull / 4) / n) / (1 + pull);
  return {share, std::clamp(centre - reach, 0.0, share), std::clamp(centre + reach, share, 1.0)};
}

double Mean::variance() const {
  if (count_ < 2) return 0.25;  // the most that values from 0 to 1 can have
  return std::max(0.0, squares_ / count_ - value() * value()) / (count_ - 1);
}

}  // namespace tileproof
