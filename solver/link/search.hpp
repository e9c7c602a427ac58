#pragma once

#include "model/kinds.hpp"
#include "model/verdict.hpp"
#include "solver/meter.hpp"

namespace tileproof {

// Searches on from `played`, which is legal and has not won. Every kind's count is even.
Decision search(const LinkBoard& board, const KindIndex& kinds, const Moves& played, Meter& meter);

}  // namespace tileproof
