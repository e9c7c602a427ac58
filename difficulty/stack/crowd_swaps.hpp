#pragma once

#include <optional>
#include <span>

#include "difficulty/simulator.hpp"
#include "difficulty/stack/crowd_player.hpp"

namespace tileproof {

// Each reads one finished game: the state at its end, and its picks.

// A swap that would have given a lost game a match when it needed one.
std::optional<Swap> swap_to_rescue(const StackState& state, Random& random);

// A swap that would have taken away the match that saved a game at one of its tightest moments.
std::optional<Swap> swap_to_thwart(const StackState& state, std::span<const CrowdPlayer::Pick> picks,
                                   Random& random);

}  // namespace tileproof
