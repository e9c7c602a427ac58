#pragma once

#include "model/link/board.hpp"
#include "model/proof.hpp"

namespace tileproof {

// A tree of cases about which tiles are removed together, in each of which even a lenient game gets stuck.
// It holds only without gravity. Throws InputError if the proof is not such a tree.
void check_pairing_tree(const LinkBoard& board, const ProofSource& source);

}  // namespace tileproof
