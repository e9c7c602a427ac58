#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <vector>

namespace tileproof {

// Picks the best `count` of some scores as they are shown again in order. Of equal scores the first win, so a
// search is the same with every standard library.
class Cutoff {
 public:
  // Disorders `scores`, of which there must be at least `count`. If they are a sample, in which each stands
  // for `weight` of those to be shown, it picks about that many times more, and at least one.
  Cutoff(std::vector<int>& scores, std::size_t count, std::size_t weight = 1) {
    const auto last = scores.begin() + static_cast<std::ptrdiff_t>(count - 1);
    std::nth_element(scores.begin(), last, scores.end(), std::greater());
    threshold_ = *last;
    ties_ = std::count(scores.begin(), last + 1, threshold_) * static_cast<std::ptrdiff_t>(weight);
  }

  bool admits(int score) {
    if (score != threshold_) return score > threshold_;
    --ties_;
    return ties_ >= 0;
  }

  [[nodiscard]] int threshold() const { return threshold_; }

 private:
  int threshold_;
  std::ptrdiff_t ties_;
};

}  // namespace tileproof
