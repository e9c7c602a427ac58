#include "tasks/grade.hpp"

#include <fmt/format.h>

#include "difficulty/rate.hpp"
#include "formats/measures.hpp"
#include "model/dealing.hpp"

namespace tileproof {
namespace {

// A band is judged by the same games in every command, whatever else that plays.
Grading band_grading(Grading grading, const FolderSettings& folder, const Level& level) {
  grading.conditions.boosters = folder.settings.conditions.boosters;
  grading.conditions.time_limit = folder.time_limit(level.name);
  grading.seed = Grading().seed;
  grading.play_all_games_of_band(folder);
  return grading;
}

bool measure_alike(const Target& target, const Grading& a, const Grading& b) {
  const bool has_same_games = a.plays == b.plays && a.seed == b.seed;
  return has_same_games && (a.conditions == b.conditions || !target.depends_on_conditions());
}

std::optional<int> number_on_curve(const LevelResult& result) {
  for (const std::string& name : {result.level.name, result.part, Path(result.file).stem().string()}) {
    if (const std::optional<int> number = level_number(name)) return number;
  }
  return std::nullopt;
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

void Grading::play_all_games_of_band(const FolderSettings& folder) {
  plays = folder.settings.plays;
  seconds = no_time_limit;
}

void Grading::require_crowd_for(const Board& board) const {
  if (!conditions.crowd.game.empty()) FoundCrowd{conditions.crowd, crowd_source}.require_game_of(board);
}

std::vector<std::string> idle_conditions(const Conditions& given, const Board& board) {
  const Conditions possible = given.as_far_as_in(board);
  const std::string_view game = game_name(board);
  std::vector<std::string> warnings;
  if (possible.time_limit != given.time_limit)
    warnings.push_back(fmt::format("--time-limit is not applied to {} levels, which have no clock", game));
  if (possible.boosters == given.boosters) return warnings;
  if (traits_of(board).has_shuffle_booster) {
    warnings.push_back(fmt::format("--boosters other than shuffle are not applied to {} levels", game));
  } else {
    warnings.push_back(fmt::format("--boosters is not applied to {} levels, which have none", game));
  }
  return warnings;
}

Grading in_folder(Grading grading, const FolderSettings& folder, const Level& level) {
  Conditions& conditions = grading.conditions;
  if (conditions.crowd.game.empty()) {
    if (const std::optional<FoundCrowd> found = folder.crowd()) grading.use(*found);
  }
  if (conditions.time_limit == 0) conditions.time_limit = folder.time_limit(level.name);
  if (conditions.boosters.total() == 0 && !folder.settings.band.is_null())
    conditions.boosters = folder.settings.conditions.boosters;
  if (conditions.boosters.total() == 0) conditions.boosters = folder.pack_conditions(level.name).boosters;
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

Difficulty rate_by(const Grading& grading, const Level& level, Watch watch) {
  grading.require_crowd_for(level.board);
  const Conditions conditions = conditions_at(level, grading.conditions);
  const std::uint64_t seed = grading.seed_for(level);
  watch.deadline = Deadline(grading.seconds);
  if (is_layout(level) || grading.deals_afresh)
    return rate_over_deals(level, conditions, grading.plays, seed, watch);
  return rate(level.board, conditions, grading.plays, seed, watch);
}

bool warn_if_cut_short(Level& level, const PassRate& rate) {
  if (rate.is_cut_short) {
    level.warnings.push_back(
        {{},
         fmt::format("--timeout ran out, so its figures had fewer games than usual; the pass rate had {}",
                     rate.plays)});
  }
  return rate.is_cut_short;
}

Difficulty grade_level(Level& level, Verdict verdict, const Grading& grading, Watch watch) {
  Difficulty difficulty = rate_by(grading, level, watch);
  if (verdict == Verdict::unsolvable && !is_layout(level)) difficulty.pass_rate.mark_unsolvable();
  std::optional<Target> target = own_target(level);
  if (target && !target->is_measured_under(grading.conditions)) target.reset();
  record_difficulty(level, difficulty, target);
  return difficulty;
}

Difficulty grade_in_folder(LevelResult& result, const Grading& given, const FolderSettings& folder) {
  const Settings& settings = folder.settings;
  Level& level = result.level;
  const Grading grading = grading_for(result, given, folder);
  if (settings.band.is_null() || result.decision.verdict != Verdict::solvable)
    return grade_level(level, result.decision.verdict, grading);
  const Target band = *band_for(result, folder);
  Difficulty difficulty = rate_by(grading, level);
  record_difficulty(level, difficulty, band);
  const bool has_games_of_band = !difficulty.pass_rate.is_cut_short &&
                                 measure_alike(band, grading, band_grading(grading, folder, level));
  result.shortfall =
      has_games_of_band ? miss_of_band(band, difficulty) : band_shortfall(result, grading, folder);
  return difficulty;
}

std::optional<Target> band_for(const LevelResult& result, const FolderSettings& folder) {
  try {
    return folder.settings.target_for(result.level.board, number_on_curve(result));
  } catch (const InputError& error) {
    throw error.in_file(path_text(folder.file)).with(" (for " + shown_name(result) + ")");
  }
}

std::string band_shortfall(const LevelResult& result, const Grading& grading, const FolderSettings& folder) {
  const Level& level = result.level;
  const Target band = *band_for(result, folder);
  return miss_of_band(band, rate_by(band_grading(grading, folder, level), level));
}

}  // namespace tileproof
