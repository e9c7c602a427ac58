#pragma once

#include <cstdint>
#include <string>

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
  std::string crowd_source;  // of a calibrated crowd, as in FoundCrowd

  void use(const FoundCrowd& found);

  // Refuses a board of another game than a calibrated crowd's.
  void require_crowd_for(const Board& board) const;
};

// With the conditions that it leaves open taken from the level's folder.
Grading in_folder(Grading grading, const FolderSettings& folder, const Level& level);

// The conditions with the crowd that reaches this level.
Conditions conditions_at(const Level& level, Conditions conditions);

// Rates the level and gives it the figures.
Difficulty grade_level(Level& level, Verdict verdict, const Grading& grading, Watch watch = {});

// The same under the folder's conditions, and gives a solvable level that lies outside the folder's band a
// shortfall. Noise never fails a level: its whole 95% interval must lie outside.
Difficulty grade_in_folder(LevelResult& result, const Grading& given, const FolderSettings& folder);

}  // namespace tileproof
