#pragma once

#include <optional>

#include "model/proof.hpp"
#include "model/verdict.hpp"
#include "solver/meter.hpp"

namespace tileproof {

// A proof that the board cannot be won, by a pass of its own with a budget of its own. Nothing if that runs
// out.
std::optional<Proof> prove_dead(const Board& board, const SearchOptions& options);

// Each game's part, for a board whose counts can be cleared.
std::optional<Proof> prove_dead(const StackBoard& board, const KindIndex& kinds, Meter& meter);
std::optional<Proof> prove_dead(const LinkBoard& board, const KindIndex& kinds, Meter& meter);

}  // namespace tileproof
