#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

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
  std::string crowd_source;        // of a calibrated crowd, as in FoundCrowd
  bool deals_afresh = false;       // for each game, although the level could be played as it stands
  double seconds = no_time_limit;  // for a level's games

  [[nodiscard]] std::uint64_t seed_for(const Level& level) const { return seed ^ digest_number(level.board); }

  void use(const FoundCrowd& found);

  // As many as the folder judges its band by, however long they take.
  void play_all_games_of_band(const FolderSettings& folder);

  // Refuses a board of another game than a calibrated crowd's.
  void require_crowd_for(const Board& board) const;
};

// Warnings for those of the conditions, as options gave them, that this board's game does not have.
std::vector<std::string> idle_conditions(const Conditions& given, const Board& board);

// With the conditions that it leaves open taken from the level's folder, or else from its pack.
Grading in_folder(Grading grading, const FolderSettings& folder, const Level& level);

// The same, but the conditions of a spec that stands for the level come before those of its folder.
Grading grading_for(const LevelResult& result, Grading given, const FolderSettings& folder);

// The conditions with the crowd that reaches this level.
Conditions conditions_at(const Level& level, Conditions conditions);

// Plays the games, and leaves the level as it is.
Difficulty rate_by(const Grading& grading, const Level& level, Watch watch = {});

// Warns if the rate had fewer games for want of time, and says whether so.
bool warn_if_cut_short(Level& level, const PassRate& rate);

// Rates the level and gives it the figures.
Difficulty grade_level(Level& level, Verdict verdict, const Grading& grading, Watch watch = {});

// The same under the folder's conditions, and gives a solvable level that lies outside the folder's band a
// shortfall. Noise never fails a level: its whole 95% interval must lie outside.
Difficulty grade_in_folder(LevelResult& result, const Grading& given, const FolderSettings& folder);

// What the folder asks of this level, if it has a band. On a curve, the level's number is the last in its
// name, or else in that of its part or its file.
std::optional<Target> band_for(const LevelResult& result, const FolderSettings& folder);

// That shortfall alone, in a folder that has a band. Empty if there is none.
std::string band_shortfall(const LevelResult& result, const Grading& grading, const FolderSettings& folder);

}  // namespace tileproof
