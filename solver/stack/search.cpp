#include "solver/stack/search.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "rules/stack/skyline.hpp"
#include "solver/beam.hpp"
#include "solver/complete_beam.hpp"
#include "solver/depth_first.hpp"
#include "solver/rounds.hpp"
#include "solver/stack/ranking.hpp"
#include "solver/stack/reasons.hpp"
#include "solver/stack/sizes.hpp"

namespace tileproof {
namespace {

// The engines of one direction. Each direction has a memo of its own, since a set of tiles means another
// position in each.
template <std::size_t Words, std::size_t Kinds>
class OneWaySearch {
 public:
  using Position = StackPosition<Words, Kinds>;

  OneWaySearch(const StackBoard& board, const Course& course, std::size_t memo_bytes, Meter& meter)
      : board_(board),
        course_(course),
        meter_(meter),
        masks_(course, rank_course(course), meter.options().engine != Engine::plain),
        start_(masks_),
        prover_(start_, memo_bytes) {}

  Decision prove(std::int64_t nodes) {
    return decision_of(prover_.run(nodes, meter_.options().jobs, meter_));
  }

  Decision scout(std::int64_t nodes, std::size_t bytes) {
    const std::size_t tiles = course_.tiles.size();
    const std::size_t steps =
        1 + tiles * (course_.direction == Direction::forwards ? 1 : course_.rules.match - 1) /
                course_.rules.match;
    const std::size_t width = std::min(1 + nodes / steps, Beam<Position>::widest(bytes, tiles));
    if (width == std::exchange(last_width_, width)) return {};
    return decision_of(Beam<Position>::search(start_, width, meter_));
  }

  // Where the complete beam does not suit the course, or has run out of memory, a scout and the prover do its
  // work.
  Decision run_complete_beam(std::int64_t nodes, std::size_t bytes) {
    if constexpr (Words <= 6) {
      if (!complete_beam_ && SkylineRules<Words>::suit(course_))
        complete_beam_.emplace(SkylineRules<Words>(masks_), bytes);
      if (complete_beam_ && !complete_beam_->has_given_up()) {
        const Finding<Bits<Words>> finding = complete_beam_->run(nodes, meter_.options().jobs, meter_);
        if (finding.verdict == Verdict::unknown) return {};
        if (finding.verdict == Verdict::unsolvable) return refutation(complete_beam_->reached());
        std::vector<int> order;
        for (const Bits<Words>& step : finding.steps) step.for_each([&](int tile) { order.push_back(tile); });
        return solution(order);
      }
    }
    const Decision decision = scout(nodes / 5, bytes / 4);
    return decision.verdict == Verdict::unknown ? prove(nodes) : decision;
  }

 private:
  [[nodiscard]] Decision decision_of(const Finding<StackStep>& finding) const {
    if (finding.verdict == Verdict::unknown) return {};
    if (finding.verdict == Verdict::unsolvable) return refutation(reached());
    std::vector<int> order;
    for (const StackStep& step : finding.steps)
      order.insert(order.end(), step.tiles.begin(), step.tiles.begin() + step.size);
    return solution(order);
  }

  [[nodiscard]] Decision solution(const std::vector<int>& order) const {
    Decision decision{.verdict = Verdict::solvable};
    for (const int tile : order) decision.solution.push_back(std::to_string(course_.tiles[tile].index));
    if (course_.direction == Direction::backwards) std::ranges::reverse(decision.solution);
    return decision;
  }

  [[nodiscard]] Decision refutation(const Bits<Words>& reached) const {
    std::vector<bool> marks(course_.tiles.size());
    reached.for_each([&](int tile) { marks[tile] = true; });
    return explain_overflow(board_, course_, marks);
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
  CourseMasks<Words> masks_;
  Position start_;
  DepthFirst<Position> prover_;
  std::optional<CompleteBeam<SkylineRules<Words>>> complete_beam_;
  std::size_t last_width_ = 0;
};

template <std::size_t Words, std::size_t Kinds>
Decision search_sized(const StackBoard& board, const Course& down, const Course& up, Meter& meter) {
  constexpr std::int64_t first_effort = 512;
  const Engine engine = meter.options().engine;
  const std::size_t eighth = meter.options().memory_bytes / 8;
  if (engine == Engine::plain) {
    OneWaySearch<Words, Kinds> forwards(board, down, 8 * eighth, meter);
    return run_rounds({[&](std::int64_t effort) { return forwards.prove(effort); }}, first_effort, meter);
  }

  OneWaySearch<Words, Kinds> forwards(board, down, eighth, meter);
  OneWaySearch<Words, Kinds> backwards(board, up, (engine == Engine::dfs ? 7 : 4) * eighth, meter);
  std::vector<Strategy> strategies;
  // The scout from the top finds most solutions at once. The levels that outlast it are nearly all decided at
  // the bottom, so its share falls from a fifth to a twentieth.
  if (engine == Engine::automatic) {
    strategies.emplace_back([&](std::int64_t effort) {
      return forwards.scout(std::min(effort / 5, 1000 + effort / 20), eighth);
    });
    strategies.emplace_back(
        [&](std::int64_t effort) { return backwards.run_complete_beam(effort, 6 * eighth); });
  } else {
    strategies.emplace_back([&](std::int64_t effort) { return backwards.prove(effort); });
  }
  const std::int64_t forward_share = engine == Engine::dfs ? 32 : 128;
  strategies.emplace_back([&](std::int64_t effort) { return forwards.prove(effort / forward_share); });
  return run_rounds(strategies, first_effort, meter);
}

}  // namespace

Decision search(const StackBoard& board, const KindIndex& kinds, const Moves& played, Meter& meter) {
  std::vector<bool> picked(board.tiles.size());
  for (const std::string& move : played) picked[std::stoi(move)] = true;
  const CoverGraph graph(board);
  const Course down(board.rules, graph, kinds, picked, Direction::forwards);
  const Course up(board.rules, graph, kinds, picked, Direction::backwards);

  return with_position_size(down, [&]<std::size_t Words, std::size_t Kinds>() {
    return search_sized<Words, Kinds>(board, down, up, meter);
  });
}

}  // namespace tileproof
