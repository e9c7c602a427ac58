#pragma once

#include <vector>

#include "model/random.hpp"
#include "model/stack/proportions.hpp"

namespace tileproof {

// A layout of strokes, measured from the corner of the screen. Empty if none was found to meet the design,
// as when its tiles nearly fill every layer.
std::vector<Berth> compose_layout(const StackDesign& design, Random& random);

}  // namespace tileproof
