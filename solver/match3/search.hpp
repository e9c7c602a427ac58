#pragma once

#include <optional>

#include "model/proof.hpp"
#include "model/result.hpp"
#include "model/verdict.hpp"
#include "solver/match3/shortcuts.hpp"
#include "solver/meter.hpp"

namespace tileproof {

// Searches on from `played`, which is legal and has not won the game.
Decision search(const Match3Board& board, const Moves& played, Meter& meter,
                Match3Shortcuts wanted = Match3Shortcuts::all());

std::optional<Proof> prove_dead(const Match3Board& board, Meter& meter,
                                Match3Shortcuts wanted = Match3Shortcuts::all());

inline void add_findings(const Match3Board& /*board*/, LevelResult& /*result*/,
                         const SearchOptions& /*options*/, Detail /*detail*/) {}

}  // namespace tileproof
