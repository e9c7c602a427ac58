#pragma once

#include <algorithm>
#include <atomic>
#include <utility>

#include "rules/stack/position.hpp"
#include "solver/attempt.hpp"
#include "solver/beam.hpp"
#include "solver/depth_first.hpp"
#include "solver/stack/reasons.hpp"
#include "solver/stack/standing.hpp"

namespace tileproof {

inline std::vector<int> tiles_of(const std::vector<StackStep>& steps) {
  std::vector<int> order;
  for (const StackStep& step : steps)
    order.insert(order.end(), step.tiles.begin(), step.tiles.begin() + step.size);
  return order;
}

// The scout and the prover of one direction. Each direction has a memo of its own, since a set of tiles means
// another position in each. A position's key starts with the `Words` of that set.
template <std::size_t Words, Scoutable Scout, Puzzle Prover = Scout>
class OneWaySearch {
 public:
  OneWaySearch(const StackBoard& board, const Course& course, const Scout& start, std::size_t memo_bytes,
               Meter& meter)
      : board_(board), course_(course), meter_(meter), start_(start), prover_(Prover(start), memo_bytes) {}

  Decision prove(std::int64_t nodes) {
    return decision_of(prover_.run(nodes, meter_.options().jobs, meter_));
  }

  // For games of about so many steps.
  Decision scout(std::int64_t nodes, std::size_t steps, std::size_t bytes) {
    const std::size_t width =
        std::min<std::uint64_t>(1 + nodes / steps, Beam<Scout>::widest(bytes, course_.tiles.size()));
    if (width == std::exchange(last_width_, width)) return {};
    const Finding<StackStep> finding = Beam<Scout>::search(start_, width, meter_);
    note_game_of(tiles_of(finding.steps).size());
    return decision_of(finding);
  }

  // The most tiles that a game has taken. Any thread may ask.
  [[nodiscard]] std::size_t furthest() const { return furthest_; }
  void note_game_of(std::size_t tiles) { furthest_ = std::max(furthest(), tiles); }

  [[nodiscard]] Decision solution(const std::vector<int>& order) const {
    return {.verdict = Verdict::solvable, .solution = moves_along(board_, course_, order)};
  }

  [[nodiscard]] Decision refutation(const Bits<Words>& reached) const {
    std::vector<bool> marks(course_.tiles.size());
    reached.for_each([&](int tile) { marks[tile] = true; });
    return explain_overflow(board_, course_, marks);
  }

 private:
  [[nodiscard]] Decision decision_of(const Finding<StackStep>& finding) const {
    if (finding.verdict == Verdict::unknown) return {};
    return finding.verdict == Verdict::unsolvable ? refutation(reached()) : solution(tiles_of(finding.steps));
  }

  [[nodiscard]] Bits<Words> reached() const {
    Bits<Words> tiles;
    prover_.memo().for_each_key([&](std::span<const std::uint64_t> key) {
      for (std::size_t i = 0; i < Words; ++i) tiles.words[i] |= key[i];
    });
    return tiles;
  }

  const StackBoard& board_;
  const Course& course_;
  Meter& meter_;
  Scout start_;
  DepthFirst<Prover> prover_;
  std::size_t last_width_ = 0;
  std::atomic<std::size_t> furthest_ = 0;
};

// A quick try's account of the steps that it took.
Attempt attempt_along(const StackBoard& board, const Course& course, const Finding<StackStep>& finding);

}  // namespace tileproof
