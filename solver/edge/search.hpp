#pragma once

#include "model/verdict.hpp"
#include "solver/edge/shortcuts.hpp"
#include "solver/meter.hpp"

namespace tileproof {

struct EdgeSetup;

// Searches on from `played`, which is legal and has not won the game.
Decision search(const EdgeBoard& board, const Moves& played, Meter& meter,
                EdgeShortcuts wanted = EdgeShortcuts::all());

// The same for a level that is set up already.
Decision search(const EdgeSetup& setup, const Moves& played, Meter& meter, EdgeShortcuts wanted);

}  // namespace tileproof
