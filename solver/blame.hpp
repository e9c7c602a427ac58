#pragma once

#include "model/level.hpp"
#include "model/verdict.hpp"

namespace tileproof {

// If a few short searches show that a dead board could be won without one of its blockers, or without all of
// a sort, the reason and the faults come to name that. It uses what the decision has left of the budget.
void blame_blockers(const Board& board, Decision& dead, const SearchOptions& options);

}  // namespace tileproof
