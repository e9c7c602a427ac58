#pragma once

#include <optional>

#include "model/proof.hpp"
#include "model/verdict.hpp"

namespace tileproof {

// A proof that the board cannot be won, by a pass of its own with a budget of its own. Nothing if that runs
// out.
std::optional<Proof> prove_dead(const Board& board, const SearchOptions& options);

}  // namespace tileproof
