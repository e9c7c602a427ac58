#pragma once

#include <optional>
#include <string>

#include "model/level.hpp"
#include "model/proof.hpp"
#include "model/verdict.hpp"

namespace tileproof {

// The verdict on a board with a blocker that can never work, whatever its kinds, which may be blank. It never
// searches.
std::optional<Decision> flaw_in_every_game(const Board& board);

// Why the proof does not show that the board is unsolvable, or nothing if it does. It never searches.
std::optional<std::string> flaw_in_proof(const Board& board, const Proof& proof);

}  // namespace tileproof
