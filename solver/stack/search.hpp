#pragma once

#include "model/kinds.hpp"
#include "model/verdict.hpp"
#include "solver/meter.hpp"

namespace tileproof {

// Searches on from `played`, which is legal and has not ended the game. Every kind's count can be cleared.
Decision search(const StackBoard& board, const KindIndex& kinds, const Moves& played, Meter& meter);

}  // namespace tileproof
