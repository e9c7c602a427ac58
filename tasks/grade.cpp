#include "tasks/grade.hpp"

#include "difficulty/rate.hpp"
#include "formats/difficulty.hpp"
#include "model/dealing.hpp"

namespace tileproof {
namespace {

Difficulty rate_by(const Grading& grading, const Level& level, Watch watch = {}) {
  grading.require_crowd_for(level.board);
  const Conditions conditions = conditions_at(level, grading.conditions);
  const std::uint64_t seed = grading.seed_for(level);
  if (is_layout(level) || grading.deals_afresh)
    return rate_over_deals(level, conditions, grading.plays, seed, watch);
  return rate(level.board, conditions, grading.plays, seed, watch);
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

Target band_of(const Level& level, const FolderSettings& folder) {
  return within_file(folder.file.string(), [&] { return *folder.settings.target_for(level.board); });
}

std::string miss_of_band(const Target& band, const Difficulty& difficulty) {
  const Estimate measured = band.measured_in(difficulty);
  return band.plainly_misses(measured) ? band.describe(measured.value) + " in " + std::string(hints_file_name)
                                       : "";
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

Grading grading_for(const LevelResult& result, Grading given, const FolderSettings& folder) {
  if (const std::optional<Conditions>& own = result.spec_conditions) {
    if (given.conditions.crowd.game.empty()) given.conditions.crowd = own->crowd;
    if (given.conditions.time_limit == 0) given.conditions.time_limit = own->time_limit;
  }
  return in_folder(std::move(given), folder, result.level);
}

Conditions conditions_at(const Level& level, Conditions conditions) {
  conditions.crowd = conditions.crowd.at_level(level_number(level.name));
  return conditions;
}

Difficulty grade_level(Level& level, Verdict verdict, const Grading& grading, Watch watch) {
  Difficulty difficulty = rate_by(grading, level, watch);
  if (verdict == Verdict::unsolvable && !is_layout(level)) difficulty.pass_rate.mark_unsolvable();
  std::optional<Target> target;
  if (const Tree* stored = level.difficulty.find("target")) target = read_target(*stored);
  if (target && !target->is_measured_under(grading.conditions)) target.reset();
  level.difficulty = difficulty_tree(difficulty, target);
  return difficulty;
}

Difficulty grade_in_folder(LevelResult& result, const Grading& given, const FolderSettings& folder) {
  const Settings& settings = folder.settings;
  Level& level = result.level;
  const Grading grading = grading_for(result, given, folder);
  if (settings.band.is_null() || result.decision.verdict != Verdict::solvable)
    return grade_level(level, result.decision.verdict, grading);
  const Target band = band_of(level, folder);
  Difficulty difficulty = rate_by(grading, level);
  level.difficulty = difficulty_tree(difficulty, band);
  const bool has_games_of_band = measure_alike(band, grading, band_grading(grading, folder, level));
  result.shortfall =
      has_games_of_band ? miss_of_band(band, difficulty) : band_shortfall(level, grading, folder);
  return difficulty;
}

std::string band_shortfall(const Level& level, const Grading& grading, const FolderSettings& folder) {
  const Target band = band_of(level, folder);
  return miss_of_band(band, rate_by(band_grading(grading, folder, level), level));
}

}  // namespace tileproof
