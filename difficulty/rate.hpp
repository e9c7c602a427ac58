#pragma once

#include <cstdint>

#include "model/difficulty.hpp"
#include "model/level.hpp"

namespace tileproof {

// Has each of the game's players play the board `plays` times. The planner, which is slow, plays a quarter.
// With `plays` 0 that is 1,000 times, or fewer on a board of more than 500 tiles.
Difficulty rate(const Board& board, const Conditions& conditions, int plays, std::uint64_t seed);

}  // namespace tileproof
