#pragma once

#include <string>
#include <vector>

#include "model/calibration.hpp"

namespace tileproof {

// With fewer, a fit follows chance, and too little can be held out to show it.
constexpr int least_levels_to_fit = 8;

// The crowd whose pass rates are nearest to people's on these levels of `game`. Their order does not matter.
Calibration fit_crowd(std::vector<Observation> levels, const std::string& game);

}  // namespace tileproof
