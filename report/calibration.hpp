#pragma once

#include <string>

#include "model/calibration.hpp"
#include "model/tree.hpp"

namespace tileproof {

// The crowd, its errors, a plot of predicted against observed, and the levels that stand out. In whole lines.
std::string calibration_text(const Calibration& calibration);

// The same for programs, with every level.
Tree calibration_tree(const Calibration& calibration);

}  // namespace tileproof
