#pragma once

#include <vector>

#include "model/design.hpp"

namespace tileproof {

// The holes of the design's outline number `turn`, row by row. Every outline is its own mirror image.
std::vector<bool> outline_holes(const GridDesign& design, int turn);

}  // namespace tileproof
