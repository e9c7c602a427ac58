#include "solver/attempt.hpp"

#include <algorithm>

#include "rules/stack/step_finder.hpp"
#include "solver/beam.hpp"
#include "solver/stack/masks.hpp"
#include "solver/stack/search.hpp"
#include "solver/stack/sizes.hpp"

namespace tileproof {

// One narrow beam.
Attempt attempt(const StackBoard& board, Meter& meter, StackShortcuts wanted) {
  constexpr std::size_t width = 24;
  constexpr std::size_t recent = 10;
  const StackShortcuts shortcuts = usable_shortcuts(board, wanted);
  const Course course(board.rules, *cover_graph_of(board), KindIndex(tile_kinds(board)),
                      std::vector<bool>(board.tiles.size()), best_direction(shortcuts));
  const Finding<StackStep> finding = with_position_size(course, [&]<std::size_t Words, std::size_t Kinds>() {
    const CourseMasks<Words> masks = masks_for<Words>(course, shortcuts);
    return Beam<StackPosition<Words, Kinds>>::search(StackPosition<Words, Kinds>(masks), width, meter);
  });

  // From the last tile that it took to the first.
  Attempt result;
  std::vector<bool> taken(course.tiles.size());
  for (auto step = finding.steps.rbegin(); step != finding.steps.rend(); ++step) {
    for (int i = step->size - 1; i >= 0; --i, ++result.progress) {
      const int index = course.tiles[step->tiles[i]].index;
      taken[step->tiles[i]] = true;
      if (finding.verdict == Verdict::solvable) result.solution.push_back(std::to_string(index));
      if (result.trouble.size() < recent) result.trouble.push_back(index);
    }
  }
  if (course.direction == Direction::forwards) std::ranges::reverse(result.solution);
  for (std::size_t t = 0; t < taken.size(); ++t) {
    const Course::Tile& tile = course.tiles[t];
    if (!taken[t] && std::ranges::all_of(tile.blockers, [&](int other) { return taken[other]; }))
      result.trouble.push_back(tile.index);
  }
  return result;
}

}  // namespace tileproof
