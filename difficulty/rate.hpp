#pragma once

#include <cstdint>

#include "model/difficulty.hpp"
#include "model/level.hpp"
#include "model/watch.hpp"

namespace tileproof {

// Has each of the game's players play the board `plays` times. The planner, which is slow, plays a quarter.
// The crowd plays about twice as many. With `plays` 0 that is 1,000 times, or fewer where games take long.
// The watch ticks once a game. The crowd also plays a board with blockers without them.
Difficulty rate(const Board& board, const Conditions& conditions, int plays, std::uint64_t seed,
                Watch watch = {});

// The same with a fresh deal for each game, of a level that can be dealt.
Difficulty rate_over_deals(const Level& level, const Conditions& conditions, int plays, std::uint64_t seed,
                           Watch watch = {});

}  // namespace tileproof
