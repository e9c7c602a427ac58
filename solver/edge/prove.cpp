
#include "check/edge/game.hpp"
#include "solver/edge/search.hpp"
#include "solver/reachable.hpp"

namespace tileproof {

std::optional<Proof> prove_dead(const EdgeBoard& board, Meter& meter, EdgeShortcuts wanted) {
  const bool bounded = usable_shortcuts(board, wanted).has(EdgeShortcut::checker_bounds);
  const EdgeGame start(board);
  return prove_by_reachable_games(start, start.bytes(), bounded, meter);
}

}  // namespace tileproof
