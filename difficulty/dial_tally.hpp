#pragma once

#include <vector>

#include "model/difficulty.hpp"

namespace tileproof {

// How a set of games would have gone at each setting of a dial.
class DialTally {
 public:
  // The pass rates go on to `end` at least.
  DialTally(Dial dial, int end) : dial_(dial), weight_at_(end + 1) {}

  // `mark` is the hardest setting at which the game is won, or -1 for none.
  void add(int mark, double weight = 1) {
    if (mark >= std::ssize(weight_at_)) weight_at_.resize(mark + 1);
    if (mark >= 0) weight_at_[mark] += weight;
  }

  // With the dial at 1, 2 and so on. `total` is the weight of all the games.
  [[nodiscard]] std::vector<double> pass_rates(double total) const;

 private:
  Dial dial_;
  std::vector<double> weight_at_;
};

}  // namespace tileproof
