#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "model/proof.hpp"

namespace tileproof {

// Bit `t % 8` of byte `t / 8` stands for tile `t`.
using TileSet = std::span<const std::uint8_t>;

inline bool holds_tile(TileSet state, int tile) { return (state[tile / 8] >> tile % 8 & 1) != 0; }

// A move takes one tile, given twice, or two.
using Taking = std::pair<int, int>;

// Gives the moves from a state that do not lose at once.
using TakingLister = std::function<void(TileSet state, std::vector<Taking>& moves)>;

// Checks a set of states that holds the start, holds every state one legal move from any of its own, and
// holds no win. Throws InputError if the proof is not such a set.
void check_closed_states(int tiles, const ProofSource& source, const TakingLister& list_moves);

}  // namespace tileproof
