#include "tasks/grade.hpp"

#include "difficulty/rate.hpp"
#include "formats/difficulty.hpp"

namespace tileproof {
namespace {

Difficulty rate_by(const Grading& grading, const Level& level, Watch watch = {}) {
  grading.require_crowd_for(level.board);
  return rate(level.board, conditions_at(level, grading.conditions), grading.plays,
              grading.seed ^ digest_number(level.board), watch);
}

// A band is judged by the same games in every command, whatever else that plays.
Grading band_grading(Grading grading, const FolderSettings& folder, const Level& level) {
  grading.conditions.boosters = folder.settings.conditions.boosters;
  grading.conditions.time_limit = folder.time_limit(level.name);
  grading.plays = folder.settings.plays;
  grading.seed = Grading().seed;
  return grading;
}

bool measure_alike(const Target& target, const Grading& a, const Grading& b) {
  const bool has_same_games = a.plays == b.plays && a.seed == b.seed;
  return has_same_games && (a.conditions == b.conditions || !target.depends_on_conditions());
}

}  // namespace

void Grading::use(const FoundCrowd& found) {
  conditions.crowd = found.crowd;
  crowd_source = found.source;
}

void Grading::require_crowd_for(const Board& board) const {
  if (!conditions.crowd.game.empty()) FoundCrowd{conditions.crowd, crowd_source}.require_game_of(board);
}

Grading in_folder(Grading grading, const FolderSettings& folder, const Level& level) {
  Conditions& conditions = grading.conditions;
  if (conditions.crowd.game.empty()) {
    if (const std::optional<FoundCrowd> found = folder.crowd()) grading.use(*found);
  }
  if (conditions.time_limit == 0) conditions.time_limit = folder.time_limit(level.name);
  if (conditions.boosters.total() == 0 && !folder.settings.band.is_null())
    conditions.boosters = folder.settings.conditions.boosters;
  return grading;
}

Conditions conditions_at(const Level& level, Conditions conditions) {
  conditions.crowd = conditions.crowd.at_level(level_number(level.name));
  return conditions;
}

Difficulty grade_level(Level& level, Verdict verdict, const Grading& grading, Watch watch) {
  Difficulty difficulty = rate_by(grading, level, watch);
  if (verdict == Verdict::unsolvable) difficulty.pass_rate.mark_unsolvable();
  std::optional<Target> target;
  if (const Tree* stored = level.difficulty.find("target")) target = read_target(*stored);
  if (target && !target->is_measured_under(grading.conditions)) target.reset();
  level.difficulty = difficulty_tree(difficulty, target);
  return difficulty;
}

Difficulty grade_in_folder(LevelResult& result, const Grading& given, const FolderSettings& folder) {
  const Settings& settings = folder.settings;
  Level& level = result.level;
  const Grading grading = in_folder(given, folder, level);
  if (settings.band.is_null() || result.decision.verdict != Verdict::solvable)
    return grade_level(level, result.decision.verdict, grading);
  const Target target = within_file(folder.file.string(), [&] { return *settings.target_for(level.board); });
  Difficulty difficulty = rate_by(grading, level);
  level.difficulty = difficulty_tree(difficulty, target);
  const Grading of_band = band_grading(grading, folder, level);
  const Estimate measured =
      target.measured_in(measure_alike(target, grading, of_band) ? difficulty : rate_by(of_band, level));
  if (target.plainly_misses(measured))
    result.shortfall = target.describe(measured.value) + " in " + std::string(hints_file_name);
  return difficulty;
}

}  // namespace tileproof
