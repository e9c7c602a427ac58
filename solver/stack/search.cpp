#include "solver/stack/search.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "rules/stack/skyline.hpp"
#include "solver/complete_beam.hpp"
#include "solver/rounds.hpp"
#include "solver/stack/blocked_search.hpp"
#include "solver/stack/masks.hpp"
#include "solver/stack/one_way_search.hpp"
#include "solver/stack/sizes.hpp"

namespace tileproof {
namespace {

constexpr std::int64_t first_effort = 512;

// The engines of one direction, on a board without blockers.
template <std::size_t Words, std::size_t Kinds>
class OneWayEngines {
 public:
  using Position = StackPosition<Words, Kinds>;

  OneWayEngines(const StackBoard& board, const Course& course, StackShortcuts shortcuts,
                std::size_t memo_bytes, Meter& meter)
      : course_(course),
        meter_(meter),
        use_skylines_(course.direction == Direction::backwards && shortcuts.has(StackShortcut::skylines)),
        masks_(masks_for<Words>(course, shortcuts)),
        search_(board, course, Position(masks_), memo_bytes, meter) {}

  Decision prove(std::int64_t nodes) { return search_.prove(nodes); }

  Decision scout(std::int64_t nodes, std::size_t bytes) {
    const int match = course_.rules.match;
    const int steps_per_group = course_.direction == Direction::forwards ? 1 : match - 1;
    return search_.scout(nodes, 1 + course_.tiles.size() * steps_per_group / match, bytes);
  }

  // Nothing if the complete beam may not be used, does not fit the course, or has run out of memory.
  std::optional<Decision> run_complete_beam(std::int64_t nodes, std::size_t bytes) {
    if constexpr (Words <= most_skyline_words) {
      if (!use_skylines_ || !SkylineRules<Words>::fit(course_)) return std::nullopt;
      if (!complete_beam_) complete_beam_.emplace(SkylineRules<Words>(masks_), bytes);
      if (complete_beam_->has_given_up()) return std::nullopt;
      const Finding<Bits<Words>> finding = complete_beam_->run(nodes, meter_.options().jobs, meter_);
      if (finding.verdict == Verdict::unknown) return Decision{};
      if (finding.verdict == Verdict::unsolvable) return search_.refutation(complete_beam_->reached());
      std::vector<int> order;
      for (const Bits<Words>& step : finding.steps) step.for_each([&](int tile) { order.push_back(tile); });
      return search_.solution(order);
    }
    return std::nullopt;
  }

  // By the complete beam, or else by a scout and the prover.
  Decision scout_and_prove(std::int64_t nodes, std::size_t bytes) {
    if (std::optional<Decision> decision = run_complete_beam(nodes, bytes)) return std::move(*decision);
    const Decision decision = scout(nodes / 5, bytes / 4);
    return decision.verdict == Verdict::unknown ? prove(nodes) : decision;
  }

 private:
  static constexpr std::size_t most_skyline_words = 6;

  const Course& course_;
  Meter& meter_;
  bool use_skylines_;
  CourseMasks<Words> masks_;
  OneWaySearch<Words, Position> search_;
  std::optional<CompleteBeam<SkylineRules<Words>>> complete_beam_;
};

template <std::size_t Words, std::size_t Kinds>
Decision search_one_way(const StackBoard& board, const Course& course, StackShortcuts shortcuts,
                        bool scouting, Meter& meter) {
  const std::size_t bytes = meter.options().memory_bytes / 8 * 8;
  const std::size_t memo_bytes = scouting ? bytes / 4 * 3 : bytes;
  OneWayEngines<Words, Kinds> engines(board, course, shortcuts, memo_bytes, meter);
  const auto take_turn = [&](std::int64_t effort) {
    if (scouting) return engines.scout_and_prove(effort, bytes);
    std::optional<Decision> decision = engines.run_complete_beam(effort, bytes);
    return decision ? std::move(*decision) : engines.prove(effort);
  };
  return run_rounds({take_turn}, first_effort, meter);
}

template <std::size_t Words, std::size_t Kinds>
Decision search_both_ways(const StackBoard& board, const Course& down, const Course& up,
                          StackShortcuts shortcuts, Meter& meter) {
  const Engine engine = meter.options().engine;
  const std::size_t eighth = meter.options().memory_bytes / 8;
  OneWayEngines<Words, Kinds> forwards(board, down, shortcuts, eighth, meter);
  OneWayEngines<Words, Kinds> backwards(board, up, shortcuts, (engine == Engine::dfs ? 7 : 4) * eighth,
                                        meter);
  std::vector<Strategy> strategies;
  // The scout from the top finds most solutions at once. The levels that outlast it are nearly all decided at
  // the bottom, so its share falls from a fifth to a twentieth.
  if (engine == Engine::automatic) {
    strategies.emplace_back([&](std::int64_t effort) {
      return forwards.scout(std::min(effort / 5, 1000 + effort / 20), eighth);
    });
    strategies.emplace_back(
        [&](std::int64_t effort) { return backwards.scout_and_prove(effort, 6 * eighth); });
  } else {
    strategies.emplace_back([&](std::int64_t effort) { return backwards.prove(effort); });
  }
  const std::int64_t forward_share = engine == Engine::dfs ? 32 : 128;
  strategies.emplace_back([&](std::int64_t effort) { return forwards.prove(effort / forward_share); });
  return run_rounds(strategies, first_effort, meter);
}

}  // namespace

Decision search_from(const StackStanding& standing, const KindIndex& kinds, Meter& meter,
                     StackShortcuts wanted) {
  const StackBoard& board = standing.board;
  if (has_blockers(board)) return search_with_blockers(standing, kinds, meter, wanted);
  const Engine engine = meter.options().engine;
  const StackShortcuts shortcuts = usable_shortcuts(board, wanted, engine);
  const Course down = standing.course(kinds, Direction::forwards);
  return with_position_size(down, [&]<std::size_t Words, std::size_t Kinds>() {
    if (!shortcuts.has(StackShortcut::backward))
      return search_one_way<Words, Kinds>(board, down, shortcuts, engine == Engine::automatic, meter);
    const Course up = standing.course(kinds, Direction::backwards);
    return search_both_ways<Words, Kinds>(board, down, up, shortcuts, meter);
  });
}

Decision search(const StackBoard& board, const KindIndex& kinds, const Moves& played, Meter& meter,
                StackShortcuts wanted) {
  return search_from({board, played}, kinds, meter, wanted);
}

Decision search_alone(const StackBoard& board, const KindIndex& kinds, const Moves& played, Meter& meter,
                      StackShortcuts wanted) {
  const StackStanding standing(board, played);
  if (has_blockers(standing.board)) return search_alone_with_blockers(standing, kinds, meter, wanted);
  const StackShortcuts shortcuts = usable_shortcuts(standing.board, wanted);
  const Course course = standing.course(kinds, best_direction(shortcuts));
  return with_position_size(course, [&]<std::size_t Words, std::size_t Kinds>() {
    return search_one_way<Words, Kinds>(standing.board, course, shortcuts, false, meter);
  });
}

}  // namespace tileproof
