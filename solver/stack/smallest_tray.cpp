#include "solver/stack/smallest_tray.hpp"

#include <algorithm>

#include "check/stack/blockers.hpp"
#include "model/limits.hpp"
#include "solver/meter.hpp"
#include "solver/solve.hpp"
#include "solver/stack/search.hpp"

namespace tileproof {

std::optional<TrayBounds> smallest_tray(StackBoard board, const SearchOptions& options,
                                        StackShortcuts wanted) {
  const KindIndex kinds(tile_kinds(board));
  if (!kinds.clears_in(board.rules.match) || flaw_in_blockers(board)) return std::nullopt;
  const bool bounded = usable_shortcuts(board, wanted).has(StackShortcut::tray_bounds);
  const int never_full = 1 + static_cast<int>(kinds.kinds.size()) * (board.rules.match - 1);
  int least = board.rules.tray + 1;
  std::optional<int> most;
  if (bounded) most = never_full;

  Meter meter(options);
  const int past_the_largest = std::min(never_full, limits::tray) + 1;
  for (int tray = least; tray < most.value_or(past_the_largest) && meter.spend(0); ++tray) {
    board.rules.tray = tray;
    const Decision decision = solve(board, meter.half());
    meter.spend(decision.nodes);
    if (decision.verdict == Verdict::solvable) most = tray;
    // Without the shortcut, a dead tray says nothing of a smaller one that is undecided.
    if (decision.verdict == Verdict::unsolvable && (bounded || tray == least)) least = tray + 1;
  }
  if (!most) return std::nullopt;
  return TrayBounds{least, *most};
}

void add_findings(const StackBoard& board, LevelResult& result, const SearchOptions& options, Detail detail) {
  if (detail == Detail::report && result.decision.verdict == Verdict::unsolvable)
    result.tray = smallest_tray(board, options);
}

}  // namespace tileproof
