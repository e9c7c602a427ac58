#pragma once

#include "model/verdict.hpp"
#include "solver/match3/shortcuts.hpp"
#include "solver/meter.hpp"

namespace tileproof {

// Searches on from `played`, which is legal and has not won the game.
Decision search(const Match3Board& board, const Moves& played, Meter& meter,
                Match3Shortcuts wanted = Match3Shortcuts::all());

}  // namespace tileproof
