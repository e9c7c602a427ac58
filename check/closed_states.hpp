#pragma once

#include "model/link/board.hpp"
#include "model/proof.hpp"
#include "model/stack/board.hpp"

// A set of states that holds the start, holds every state one legal move from any of its own, and holds no
// win. Each of these throws InputError if the proof is not such a set.
namespace tileproof {

void check_closed_states(const StackBoard& board, bool backwards, const ProofSource& source);
void check_closed_states(const LinkBoard& board, const ProofSource& source);

}  // namespace tileproof
