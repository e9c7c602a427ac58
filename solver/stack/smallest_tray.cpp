#include "solver/stack/smallest_tray.hpp"

#include "solver/meter.hpp"
#include "solver/solve.hpp"

namespace tileproof {

std::optional<TrayBounds> smallest_tray(StackBoard board, const SearchOptions& options) {
  // No order can fill a tray that has room for all but one tile of a group of every kind.
  const KindIndex kinds(tile_kinds(board));
  if (!kinds.clears_in(board.rules.match)) return std::nullopt;
  TrayBounds bounds{board.rules.tray + 1, 1 + static_cast<int>(kinds.kinds.size()) * (board.rules.match - 1)};
  Meter meter(options);
  for (int tray = bounds.least; tray < bounds.most && meter.spend(0); ++tray) {
    board.rules.tray = tray;
    const Decision decision = solve(board, meter.half());
    meter.spend(decision.nodes);
    if (decision.verdict == Verdict::solvable) bounds.most = tray;
    if (decision.verdict == Verdict::unsolvable) bounds.least = tray + 1;
  }
  return bounds;
}

}  // namespace tileproof
