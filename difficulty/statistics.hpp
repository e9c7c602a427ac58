#pragma once

#include <cstdint>

#include "model/difficulty.hpp"

namespace tileproof {

// The 97.5th percentile of the normal distribution. It is spelt out, and the intervals below need nothing but
// arithmetic and square roots, so that exported levels are the same bytes on every machine.
constexpr double z95 = 1.959964;

// Wilson's score interval, which stays honest at 0 and at 100%.
Estimate share_of(std::int64_t successes, std::int64_t trials);

// The same for a share that is as certain as one of so many plain trials.
Estimate share_with(double share, double trials);

// The mean of a stream of values.
class Mean {
 public:
  void add(double value) {
    ++count_;
    sum_ += value;
    squares_ += value * value;
  }

  [[nodiscard]] int count() const { return count_; }
  [[nodiscard]] double value() const { return count_ == 0 ? 0 : sum_ / count_; }

  // The square of the standard error of the mean.
  [[nodiscard]] double variance() const;

 private:
  int count_ = 0;
  double sum_ = 0;
  double squares_ = 0;
};

}  // namespace tileproof
