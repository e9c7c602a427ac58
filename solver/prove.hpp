#pragma once

#include <optional>

#include "model/proof.hpp"
#include "model/verdict.hpp"
#include "solver/edge/shortcuts.hpp"
#include "solver/link/shortcuts.hpp"
#include "solver/match3/shortcuts.hpp"
#include "solver/meter.hpp"
#include "solver/stack/shortcuts.hpp"

namespace tileproof {

// A proof that the board cannot be won, by a pass of its own with a budget of its own. Nothing if that runs
// out.
std::optional<Proof> prove_dead(const Board& board, const SearchOptions& options);

// Each game's part, for a board whose counts can be cleared.
std::optional<Proof> prove_dead(const StackBoard& board, const KindIndex& kinds, Meter& meter,
                                StackShortcuts wanted = StackShortcuts::all());
std::optional<Proof> prove_dead(const LinkBoard& board, const KindIndex& kinds, Meter& meter,
                                LinkShortcuts wanted = LinkShortcuts::all());
std::optional<Proof> prove_dead(const Match3Board& board, Meter& meter,
                                Match3Shortcuts wanted = Match3Shortcuts::all());
std::optional<Proof> prove_dead(const EdgeBoard& board, Meter& meter,
                                EdgeShortcuts wanted = EdgeShortcuts::all());

}  // namespace tileproof
