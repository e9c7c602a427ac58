#pragma once

#include <optional>
#include <string>

#include "model/level.hpp"
#include "model/proof.hpp"

namespace tileproof {

// Why the proof does not show that the board is unsolvable, or nothing if it does. It never searches.
std::optional<std::string> flaw_in_proof(const Board& board, const Proof& proof);

}  // namespace tileproof
