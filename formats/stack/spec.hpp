#pragma once

#include "model/spec.hpp"

namespace tileproof {

// A spec's `layout` that names no file: `rows`, or a design. It may take its number of tiles from the deck.
void read_layout(const Tree& value, const StackBoard& rules, Chapter& chapter);

}  // namespace tileproof
