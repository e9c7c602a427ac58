#pragma once

#include <optional>

#include "model/result.hpp"
#include "solver/edge/shortcuts.hpp"

namespace tileproof {

// Raises the goal past each game that it finds, starting from `known`, until that is proved out of reach or
// the budget runs out. The rest of the goal stays. Nothing if it finds no game at all.
std::optional<BestScore> best_score(const EdgeBoard& board, const SearchOptions& options,
                                    const Moves& known = {}, EdgeShortcuts wanted = EdgeShortcuts::all());

}  // namespace tileproof
