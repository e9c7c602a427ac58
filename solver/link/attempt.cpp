#include "solver/attempt.hpp"

#include "solver/link/search.hpp"
#include "solver/link/sweep.hpp"

namespace tileproof {

// The best of a few sweeps.
Attempt attempt(const LinkBoard& board, Meter& meter, LinkShortcuts wanted) {
  constexpr int sweeps = 12;
  const LinkShortcuts shortcuts = usable_shortcuts(board, wanted);
  return with_line_type(board, [&]<class Line>(Line) {
    LinkState<Line> state(board);
    Random random{0};
    Finding<TilePair> best;
    for (int i = 0; i < sweeps && best.verdict == Verdict::unknown; ++i) {
      Finding<TilePair> finding = sweep(state, shortcuts, random, meter);
      if (finding.steps.size() >= best.steps.size()) best = std::move(finding);
    }
    Attempt result{.progress = 2 * static_cast<int>(best.steps.size())};
    if (best.verdict == Verdict::solvable) result.solution = moves_of(state, best.steps);
    for (const TilePair pair : best.steps) state.remove(pair);
    for (int tile = 0; tile < state.size(); ++tile) {
      if (!state.is_gone(tile) && !state.occupancy().encloses(state.square_of(tile)))
        result.trouble.push_back(tile);
    }
    return result;
  });
}

}  // namespace tileproof
