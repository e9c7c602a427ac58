#include "solver/attempt.hpp"

#include <algorithm>

#include "rules/stack/step_finder.hpp"
#include "solver/beam.hpp"
#include "solver/stack/ranking.hpp"
#include "solver/stack/sizes.hpp"

namespace tileproof {

// Dead deals die at the bottom, so this is a narrow beam from the bottom up.
Attempt attempt(const StackBoard& board, Meter& meter) {
  constexpr std::size_t width = 24;
  constexpr std::size_t recent = 10;
  const Course course(board.rules, CoverGraph(board), KindIndex(tile_kinds(board)),
                      std::vector<bool>(board.tiles.size()), Direction::backwards);
  const Finding<StackStep> finding = with_position_size(course, [&]<std::size_t Words, std::size_t Kinds>() {
    const CourseMasks<Words> masks(course, rank_course(course), true);
    return Beam<StackPosition<Words, Kinds>>::search(StackPosition<Words, Kinds>(masks), width, meter);
  });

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
  for (std::size_t t = 0; t < taken.size(); ++t) {
    const Course::Tile& tile = course.tiles[t];
    if (!taken[t] && std::ranges::all_of(tile.blockers, [&](int other) { return taken[other]; }))
      result.trouble.push_back(tile.index);
  }
  return result;
}

}  // namespace tileproof
