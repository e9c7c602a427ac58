#pragma once

#include <functional>
#include <optional>
#include <span>

#include "difficulty/simulator.hpp"

namespace tileproof {

// Of so many swaps that the simulator suggests and `allowed` accepts, the one that moves the crowd's pass
// rate furthest in the direction asked for. Games take their skill from `skills` in turn. It plays about 8 ×
// entrants × log2(entrants) games, and leaves the deal as it was. The caller should measure the winner
// afresh: it may overshoot, and where no swap helps it is merely the least bad.
std::optional<Swap> strongest_swap(DealSimulator& simulator, std::span<const double> skills, bool easier,
                                   int entrants, const std::function<bool(Swap)>& allowed, Random& random);

}  // namespace tileproof
