
#include "check/match3/game.hpp"
#include "solver/match3/search.hpp"
#include "solver/reachable.hpp"

namespace tileproof {

std::optional<Proof> prove_dead(const Match3Board& board, Meter& meter, Match3Shortcuts wanted) {
  const bool bounded = usable_shortcuts(board, wanted).has(Match3Shortcut::checker_bounds);
  const Match3Game start(board);
  return prove_by_reachable_games(start, start.bytes(), bounded, meter);
}

}  // namespace tileproof
