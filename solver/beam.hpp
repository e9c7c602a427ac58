#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <vector>

#include "solver/cutoff.hpp"
#include "solver/meter.hpp"
#include "solver/puzzle.hpp"

namespace tileproof {

// A scout: a breadth-first search that keeps only the best `width` positions after each step.
// It finds solutions far sooner than a depth-first search. It tells positions apart by their hashes alone, so
// it never claims that there is no solution.
template <Scoutable Position>
class Beam {
 public:
  using Step = typename Position::Step;

  // The widest beam that fits the memory, if no game is longer than `steps`.
  static std::size_t widest(std::size_t bytes, std::size_t steps) {
    const std::size_t each = 2 * sizeof(Position) + 2 * sizeof(Candidate) + 16 * sizeof(std::uint64_t);
    return std::max<std::size_t>(1, bytes / (each + steps * sizeof(StepLink)));
  }

  static Finding<Step> search(const Position& start, std::size_t width, Meter& meter) {
    Beam beam(width);
    std::vector<Position> now{start};
    std::vector<Position> next;
    while (beam.gather(now, meter)) {
      if (beam.candidates_.empty()) return {Verdict::unknown, beam.retrace(start)};
      std::vector<StepLink>& links = beam.history_.emplace_back();
      links.reserve(beam.candidates_.size());
      next.clear();
      next.reserve(beam.candidates_.size());
      for (const Candidate& candidate : beam.candidates_) {
        links.push_back(candidate.link);
        next.push_back(now[candidate.link.parent]);
        next.back().play(candidate.step);
        if (next.back().won()) return {Verdict::solvable, beam.retrace(start)};
      }
      now.swap(next);
    }
    return {};
  }

 private:
  struct Candidate {
    Step step;
    StepLink link;
  };

  explicit Beam(std::size_t width) : width_(width), recent_(std::bit_ceil(width * 8)) {
    candidates_.reserve(2 * width);
  }

  // Leaves the best steps from these positions in `candidates_`. Returns false if the budget ran out.
  bool gather(const std::vector<Position>& positions, Meter& meter) {
    candidates_.clear();
    threshold_ = std::numeric_limits<int>::min();
    for (std::uint32_t parent = 0; parent < positions.size(); ++parent) {
      if (parent % Meter::lot == 0 &&
          !meter.spend(std::min<std::size_t>(Meter::lot, positions.size() - parent))) {
        return false;
      }
      std::uint32_t choice = 0;
      positions[parent].steps([&](const Step& step) { consider(step, {parent, choice++}); });
    }
    keep_best();
    return true;
  }

  void consider(const Step& step, StepLink link) {
    if (step.score <= threshold_) return;
    std::uint64_t& seen = recent_[step.hash & (recent_.size() - 1)];
    if (seen == step.hash) return;
    seen = step.hash;
    candidates_.push_back({step, link});
    if (candidates_.size() == 2 * width_) keep_best();
  }

  // Keeps the order of those that stay, so that the search is the same with every standard library.
  void keep_best() {
    if (candidates_.size() <= width_) return;
    scores_.clear();
    for (const Candidate& candidate : candidates_) scores_.push_back(candidate.step.score);
    Cutoff cutoff(scores_, width_);
    threshold_ = cutoff.threshold();
    std::size_t kept = 0;
    for (const Candidate& candidate : candidates_) {
      if (cutoff.admits(candidate.step.score)) candidates_[kept++] = candidate;
    }
    candidates_.resize(kept);
  }

  // The steps to the position that was linked last.
  [[nodiscard]] std::vector<Step> retrace(Position position) const {
    std::vector<std::uint32_t> choices(history_.size());
    std::size_t at = history_.empty() ? 0 : history_.back().size() - 1;
    for (std::size_t depth = history_.size(); depth-- > 0;) {
      choices[depth] = history_[depth][at].choice;
      at = history_[depth][at].parent;
    }
    std::vector<Step> steps;
    for (const std::uint32_t wanted : choices) {
      std::uint32_t choice = 0;
      position.steps([&](const Step& step) {
        if (choice++ == wanted) steps.push_back(step);
      });
      position.play(steps.back());
    }
    return steps;
  }

  std::size_t width_;
  int threshold_ = 0;
  std::vector<std::uint64_t>
      recent_;  // a lossy set of hashes: a repeat that slips through only wastes a place
  std::vector<Candidate> candidates_;
  std::vector<int> scores_;
  std::vector<std::vector<StepLink>> history_;
};

}  // namespace tileproof
