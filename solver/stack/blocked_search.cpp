#include "solver/stack/blocked_search.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "check/stack/blockers.hpp"
#include "rules/stack/blocked_position.hpp"
#include "solver/rounds.hpp"
#include "solver/stack/masks.hpp"
#include "solver/stack/one_way_search.hpp"
#include "solver/stack/sizes.hpp"
#include "solver/undoable.hpp"

namespace tileproof {
namespace {

constexpr std::int64_t first_blocked_effort = 512;

template <std::size_t Words, std::size_t Kinds>
typename BlockedPosition<Words, Kinds>::Rules blocked_rules(const StackBoard& board, const Course& course,
                                                            StackShortcuts shortcuts) {
  const BlockedPruning pruning{.by_starvation = shortcuts.has(StackShortcut::starvation),
                               .by_dominance = shortcuts.has(StackShortcut::inert_dominance),
                               .in_the_tail = shortcuts.has(StackShortcut::plain_tail)};
  const StepPruning plain{.by_groups = pruning.in_the_tail,
                          .by_dominance = pruning.in_the_tail || pruning.by_dominance};
  return {{course, rank_course(course), plain}, {course, board, neighbours_of(board)}, pruning};
}

template <std::size_t Words, std::size_t Kinds>
struct BlockedEngines {
  using Position = BlockedPosition<Words, Kinds>;

  BlockedEngines(const StackBoard& board, const Course& course, StackShortcuts shortcuts,
                 std::size_t memo_bytes, Meter& meter)
      : rules(blocked_rules<Words, Kinds>(board, course, shortcuts)),
        search(board, course, Position(rules), memo_bytes, meter) {}

  typename Position::Rules rules;
  OneWaySearch<Words, Position, Undoable<Position>> search;
};

std::optional<Decision> starved_lock(const StackStanding& standing) {
  const StackBoard& board = standing.board;
  const std::vector<Neighbours> neighbours = neighbours_of(board);
  for (int tile = 0; tile < std::ssize(neighbours); ++tile) {
    const Lock lock = board.tiles[tile].lock;
    const auto left =
        std::ranges::count_if(neighbours[tile].of_lock, [&](int other) { return !standing.picked[other]; });
    if (!lock.counts_neighbours() || left >= lock.hits) continue;
    return Decision{
        .verdict = Verdict::unsolvable,
        .reason = fmt::format("the lock on {} still needs {}, and has {} left", describe_tile(board, tile),
                              needs_of(lock), left == 0 ? "none" : fmt::format("only {}", left)),
        .faults = {tile}};
  }
  return std::nullopt;
}

template <std::size_t Words, std::size_t Kinds>
Decision search_blocked(const StackStanding& standing, const KindIndex& kinds, const Course& down,
                        StackShortcuts shortcuts, Meter& meter) {
  const bool scouting = meter.options().engine == Engine::automatic;
  const bool both_ways = shortcuts.has(StackShortcut::backward);
  const std::size_t eighth = meter.options().memory_bytes / 8;
  const std::size_t steps = 1 + down.tiles.size();
  const Course up = standing.course(kinds, Direction::backwards);
  BlockedEngines<Words, Kinds> forwards(standing.board, down, shortcuts, (both_ways ? 2 : 5) * eighth, meter);
  BlockedEngines<Words, Kinds> backwards(standing.board, up, shortcuts, 3 * eighth, meter);
  std::vector<Strategy> strategies;
  if (scouting)
    strategies.emplace_back(
        [&](std::int64_t effort) { return forwards.search.scout(effort, steps, eighth); });
  if (shortcuts.has(StackShortcut::leniency)) strategies.push_back(lenient_refuter(standing, kinds, meter));
  if (scouting && both_ways)
    strategies.emplace_back(
        [&](std::int64_t effort) { return backwards.search.scout(effort, steps, eighth); });
  if (both_ways) strategies.emplace_back([&](std::int64_t effort) { return backwards.search.prove(effort); });
  strategies.emplace_back(
      [&](std::int64_t effort) { return forwards.search.prove(both_ways ? effort / 4 : effort); });
  return run_rounds(strategies, first_blocked_effort, meter);
}

}  // namespace

Decision search_leniently(StackStanding standing, const KindIndex& kinds, std::int64_t nodes, Meter& meter) {
  constexpr std::size_t memory_parts = 8;
  const int tray = standing.board.rules.tray;
  standing.board = lenient_board(standing.board);
  Decision decision = search_aside(standing, kinds, nodes, memory_parts, meter);
  if (decision.verdict == Verdict::unsolvable) {
    decision.reason.insert(0, standing.board.rules.tray > tray ? "even with one more slot and no blockers, "
                                                               : "even without its blockers, ");
  }
  return decision;
}

Strategy lenient_refuter(const StackStanding& standing, const KindIndex& kinds, Meter& meter) {
  return [&, is_won = false](std::int64_t effort) mutable {
    if (is_won) return Decision{};
    Decision decision = search_leniently(standing, kinds, effort, meter);
    is_won = decision.verdict == Verdict::solvable;
    return is_won ? Decision{} : decision;
  };
}

Decision search_with_blockers(const StackStanding& standing, const KindIndex& kinds, Meter& meter,
                              StackShortcuts wanted) {
  const StackShortcuts shortcuts = usable_shortcuts(standing.board, wanted, meter.options().engine);
  if (shortcuts.has(StackShortcut::starvation)) {
    if (std::optional<Decision> starved = starved_lock(standing)) return std::move(*starved);
  }
  const Course down = standing.course(kinds, Direction::forwards);
  return with_position_size(down, [&]<std::size_t Words, std::size_t Kinds>() {
    return search_blocked<Words, Kinds>(standing, kinds, down, shortcuts, meter);
  });
}

Decision search_alone_with_blockers(const StackStanding& standing, const KindIndex& kinds, Meter& meter,
                                    StackShortcuts wanted) {
  const StackShortcuts shortcuts = usable_shortcuts(standing.board, wanted);
  if (shortcuts.has(StackShortcut::leniency)) {
    Decision decision = search_leniently(standing, kinds, std::numeric_limits<std::int64_t>::max(), meter);
    if (decision.verdict != Verdict::solvable) return decision;
  }
  const Course course = standing.course(kinds, best_direction(shortcuts));
  return with_position_size(course, [&]<std::size_t Words, std::size_t Kinds>() {
    BlockedEngines<Words, Kinds> engines(standing.board, course, shortcuts, meter.options().memory_bytes,
                                         meter);
    return run_rounds({[&](std::int64_t effort) { return engines.search.prove(effort); }},
                      first_blocked_effort, meter);
  });
}

Attempt attempt_with_blockers(const StackStanding& standing, const KindIndex& kinds, Meter& meter,
                              StackShortcuts wanted) {
  constexpr std::size_t width = 48;
  const StackBoard& board = standing.board;
  const StackShortcuts shortcuts = usable_shortcuts(board, wanted);
  const Course course = standing.course(kinds, best_direction(shortcuts));
  return attempt_along(board, course, with_position_size(course, [&]<std::size_t Words, std::size_t Kinds>() {
                         const auto rules = blocked_rules<Words, Kinds>(board, course, shortcuts);
                         return Beam<BlockedPosition<Words, Kinds>>::search(
                             BlockedPosition<Words, Kinds>(rules), width, meter);
                       }));
}

}  // namespace tileproof
