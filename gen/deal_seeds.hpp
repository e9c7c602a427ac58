#pragma once

#include <vector>

#include "gen/commission.hpp"

namespace tileproof {

// Up to `wanted` seeds whose deals are proved solvable, and lie near the commission's target if it has one.
// They deal differently, unless the layout has too few deals for that.
std::vector<DealSeed> find_deal_seeds(const Level& layout, int wanted, const Commission& commission,
                                      Random random);

}  // namespace tileproof
