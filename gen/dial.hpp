#pragma once

#include <span>

namespace tileproof {

// The setting of a dial, from 1, whose pass rate is nearest to `wanted`; and of several such, the one nearest
// to `preferred`. `by_dial` has the pass rates at 1, 2 and so on, and is not empty.
int setting_for(std::span<const double> by_dial, double wanted, int preferred);

}  // namespace tileproof
