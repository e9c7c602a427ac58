#pragma once

#include <optional>

#include "model/proof.hpp"
#include "model/result.hpp"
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

std::optional<Proof> prove_dead(const EdgeBoard& board, Meter& meter,
                                EdgeShortcuts wanted = EdgeShortcuts::all());

// The best score, if the level asks for points. Finding it may settle the verdict.
void add_findings(const EdgeBoard& board, LevelResult& result, const SearchOptions& options, Detail detail);

}  // namespace tileproof
