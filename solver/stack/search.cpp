#include "solver/stack/search.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "rules/stack/backward_rules.hpp"
#include "solver/complete_beam.hpp"
#include "solver/rounds.hpp"
#include "solver/stack/blocked_search.hpp"
#include "solver/stack/masks.hpp"
#include "solver/stack/one_way_search.hpp"
#include "solver/stack/sizes.hpp"
#include "solver/stack/sweep.hpp"

namespace tileproof {
namespace {

constexpr std::int64_t first_effort = 512;
constexpr std::size_t huge_board = 384;  // past which a position is slow to search

// An engine gets one of so many parts of a round's effort.
constexpr std::int64_t scout_parts = 5;
constexpr std::int64_t hopeful_scout_parts = 3;
constexpr std::int64_t hopeless_scout_parts = 200;
constexpr std::int64_t hopeful_prover_parts = 4;
constexpr std::int64_t hopeless_prover_parts = 512;
constexpr std::int64_t least_scout_nodes = 300;

// The engines of one direction, on a board without blockers.
template <std::size_t Words, std::size_t Kinds>
class OneWayEngines {
 public:
  using Position = StackPosition<Words, Kinds>;

  OneWayEngines(const StackBoard& board, const Course& course, StackShortcuts shortcuts,
                std::size_t memo_bytes, Meter& meter)
      : course_(course),
        meter_(meter),
        is_sliced_(course.direction == Direction::backwards && shortcuts.has(StackShortcut::bit_slicing)),
        pruning_{.by_long_steps = shortcuts.has(StackShortcut::long_steps),
                 .by_sure_closers = shortcuts.has(StackShortcut::sure_closers)},
        masks_(masks_for<Words>(course, shortcuts)),
        search_(board, course, Position(masks_), memo_bytes, meter) {}

  [[nodiscard]] std::size_t furthest() const { return search_.furthest(); }

  Decision prove(std::int64_t nodes) { return search_.prove(nodes); }

  Decision scout(std::int64_t nodes, std::size_t bytes) {
    const int match = course_.rules.match;
    const int steps_per_group = course_.direction == Direction::forwards ? 1 : match - 1;
    return search_.scout(nodes, 1 + course_.tiles.size() * steps_per_group / match, bytes);
  }

  // Nothing if the complete beam may not be used, does not fit the course, or has run out of memory.
  std::optional<Decision> run_complete_beam(std::int64_t nodes, std::size_t bytes) {
    if constexpr (Words <= most_sliced_words) {
      if (!is_sliced_ || !CompactCourse<Words>::fit(course_)) return std::nullopt;
      if (!complete_beam_)
        complete_beam_.emplace(BackwardRules<Words>(masks_, pruning_), bytes, meter_.options().jobs);
      if (complete_beam_->has_given_up()) return std::nullopt;
      const Finding<Bits<Words>> finding = complete_beam_->run(nodes, meter_);
      if (finding.verdict == Verdict::unsolvable) return search_.refutation(complete_beam_->reached());
      if (finding.verdict == Verdict::solvable) return search_.solution(order_of(finding.steps));
      if (!complete_beam_->has_given_up())
        search_.note_game_of(order_of(complete_beam_->longest_game()).size());
      return Decision{};
    }
    return std::nullopt;
  }

  // By the complete beam, or else by a scout and the prover.
  Decision scout_and_prove(std::int64_t nodes, std::size_t bytes) {
    if (std::optional<Decision> decision = run_complete_beam(nodes, bytes)) return std::move(*decision);
    const Decision decision = scout(nodes / scout_parts, bytes / 4);
    return decision.verdict == Verdict::unknown ? prove(nodes) : decision;
  }

 private:
  static constexpr std::size_t most_sliced_words = 6;

  // A step has room for all its openers, so its tiles may go in any order that their covers allow.
  static std::vector<int> order_of(const std::vector<Bits<Words>>& steps) {
    std::vector<int> order;
    for (const Bits<Words>& step : steps) step.for_each([&](int tile) { order.push_back(tile); });
    return order;
  }

  const Course& course_;
  Meter& meter_;
  bool is_sliced_;
  SlicedPruning pruning_;
  CourseMasks<Words> masks_;
  OneWaySearch<Words, Position> search_;
  std::optional<CompleteBeam<BackwardRules<Words>>> complete_beam_;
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
  if (engine == Engine::dfs) {
    return run_rounds({[&](std::int64_t effort) { return backwards.prove(effort); },
                       [&](std::int64_t effort) { return forwards.prove(effort / 32); }},
                      first_effort, meter);
  }

  // The scout from the top finds most solutions at once. After that, how far each direction gets shows where
  // the trouble lies. Most often it is near the bottom, where the engines from the top can do little.
  const auto is_stuck_at_the_top = [&] { return forwards.furthest() < backwards.furthest(); };
  const auto is_stuck_at_the_bottom = [&] {
    return 3 * backwards.furthest() < 2 * up.tiles.size() && !is_stuck_at_the_top();
  };
  const auto scout_down = [&](std::int64_t effort) {
    // It has one thread, and must not keep the others waiting.
    const std::int64_t parts = is_stuck_at_the_bottom() ? hopeless_scout_parts : hopeful_scout_parts;
    const std::int64_t share = effort / parts / meter.options().jobs;
    return forwards.scout(std::min(effort / scout_parts, least_scout_nodes + share), eighth);
  };
  const auto search_up = [&](std::int64_t effort) { return backwards.scout_and_prove(effort, 6 * eighth); };
  const auto prove_down = [&](std::int64_t effort) {
    return forwards.prove(effort / (is_stuck_at_the_top() ? hopeful_prover_parts : hopeless_prover_parts));
  };
  return run_rounds({scout_down, search_up, prove_down}, first_effort, meter);
}

}  // namespace

Decision search_from(const StackStanding& standing, const KindIndex& kinds, Meter& meter,
                     StackShortcuts wanted) {
  const StackBoard& board = standing.board;
  if (has_blockers(board)) return search_with_blockers(standing, kinds, meter, wanted);
  const Engine engine = meter.options().engine;
  const StackShortcuts shortcuts = usable_shortcuts(board, wanted, engine);
  const Course down = standing.course(kinds, Direction::forwards);
  if (engine == Engine::automatic && down.tiles.size() > huge_board) {
    if (const auto order = sweep_groups(down)) return {Verdict::solvable, moves_along(board, down, *order)};
  }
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

Decision search_aside(const StackStanding& standing, const KindIndex& kinds, std::int64_t nodes,
                      std::size_t memory_parts, Meter& meter) {
  SearchOptions options = meter.part(nodes);
  options.jobs = 1;
  options.memory_bytes /= memory_parts;
  Meter own(options);
  Decision decision = search_from(standing, kinds, own);
  meter.spend(own.nodes());
  return decision;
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
