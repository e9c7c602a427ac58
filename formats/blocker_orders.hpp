#pragma once

#include <span>
#include <vector>

#include "model/blockers.hpp"
#include "model/tree.hpp"

namespace tileproof {

// A spec's `blockers`, in the order of the game's sorts.
std::vector<BlockerOrder> read_blocker_orders(const Tree& section, std::span<const BlockerSort> sorts);

}  // namespace tileproof
