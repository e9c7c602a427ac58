#pragma once

#include "model/result.hpp"
#include "tasks/levels.hpp"

namespace tileproof {

// Whether the game can still be won after these moves, and if not, which of them lost it.
// The budget covers all the searches together.
Explanation explain(const Board& board, const Moves& moves, const SearchOptions& search);

}  // namespace tileproof
