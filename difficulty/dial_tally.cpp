#include "difficulty/dial_tally.hpp"

#include <algorithm>
#include <numeric>

namespace tileproof {

std::vector<double> DialTally::pass_rates(double total) const {
  if (dial_ == Dial::none) return {};
  // More moves or seconds make a level easier, and a higher score makes it harder.
  std::vector<double> passing = weight_at_;
  if (dial_ == Dial::score) {
    std::partial_sum(passing.rbegin(), passing.rend(), passing.rbegin());
  } else {
    std::partial_sum(passing.begin(), passing.end(), passing.begin());
  }
  passing.erase(passing.begin());
  for (double& rate : passing) rate = std::min(1.0, rate / total);
  return passing;
}

}  // namespace tileproof
