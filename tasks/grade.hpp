#pragma once

#include <cstdint>

#include "model/result.hpp"
#include "model/watch.hpp"
#include "store/settings.hpp"

namespace tileproof {

// Which games a level is rated by. They depend on these and the board alone, and not on a command's other
// files.
struct Grading {
  Conditions conditions;
  int plays = 0;  // as for `rate`
  std::uint64_t seed = 1;
};

// Rates the level and gives it the figures.
Difficulty grade_level(Level& level, const Grading& grading, Watch watch = {});

// The same, and gives a solvable level that lies outside its folder's band a shortfall. The band fills in
// what `grading` leaves open. Noise never fails a level: its whole 95% interval must lie outside.
void grade_in_folder(LevelResult& result, Grading grading, const FolderSettings& folder);

}  // namespace tileproof
