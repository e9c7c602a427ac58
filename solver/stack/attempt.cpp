#include "solver/attempt.hpp"

#include <algorithm>
#include <ranges>

#include "rules/stack/step_finder.hpp"
#include "solver/beam.hpp"
#include "solver/stack/blocked_search.hpp"
#include "solver/stack/masks.hpp"
#include "solver/stack/one_way_search.hpp"
#include "solver/stack/sizes.hpp"

namespace tileproof {

Attempt attempt_along(const StackBoard& board, const Course& course, const Finding<StackStep>& finding) {
  constexpr std::size_t recent = 10;
  const std::vector<int> order = tiles_of(finding.steps);
  Attempt result{.progress = static_cast<int>(order.size())};
  if (finding.verdict == Verdict::solvable) result.solution = moves_along(board, course, order);
  std::vector<bool> taken(course.tiles.size());
  for (const int tile : order | std::views::reverse) {
    taken[tile] = true;
    if (result.trouble.size() < recent) result.trouble.push_back(course.tiles[tile].index);
  }
  for (std::size_t t = 0; t < taken.size(); ++t) {
    const Course::Tile& tile = course.tiles[t];
    if (!taken[t] && std::ranges::all_of(tile.blockers, [&](int other) { return taken[other]; }))
      result.trouble.push_back(tile.index);
  }
  return result;
}

// One narrow beam.
Attempt attempt_from(const StackStanding& standing, const KindIndex& kinds, Meter& meter,
                     StackShortcuts wanted) {
  constexpr std::size_t width = 24;
  const StackBoard& board = standing.board;
  if (has_blockers(board)) return attempt_with_blockers(standing, kinds, meter, wanted);
  const StackShortcuts shortcuts = usable_shortcuts(board, wanted);
  const Course course = standing.course(kinds, best_direction(shortcuts));
  const Finding<StackStep> finding = with_position_size(course, [&]<std::size_t Words, std::size_t Kinds>() {
    const CourseMasks<Words> masks = masks_for<Words>(course, shortcuts);
    return Beam<StackPosition<Words, Kinds>>::search(StackPosition<Words, Kinds>(masks), width, meter);
  });
  return attempt_along(board, course, finding);
}

Attempt attempt(const StackBoard& board, Meter& meter, StackShortcuts wanted) {
  return attempt_from({board, {}}, KindIndex(tile_kinds(board)), meter, wanted);
}

}  // namespace tileproof
