#pragma once

#include "model/random.hpp"
#include "model/spec.hpp"
#include "model/stack/board.hpp"

namespace tileproof {

// Throws if no layout can meet the design, and says what would do. If it passes, `design_layout` succeeds.
void require_designable(const StackDesign& design, Place place);

// A layout of blank tiles, exactly as many and in as many layers as asked for.
// `turn` chooses among the design's named shapes, and `random` everything else.
StackBoard design_layout(const StackDesign& design, const StackRules& rules, std::size_t turn,
                         Random& random);

}  // namespace tileproof
