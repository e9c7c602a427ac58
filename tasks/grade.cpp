#include "tasks/grade.hpp"

#include "difficulty/rate.hpp"
#include "formats/difficulty.hpp"

namespace tileproof {
namespace {

Difficulty rate_by(const Grading& grading, const Board& board, Watch watch = {}) {
  return rate(board, grading.conditions, grading.plays, grading.seed ^ digest_number(board), watch);
}

}  // namespace

Difficulty grade_level(Level& level, const Grading& grading, Watch watch) {
  Difficulty difficulty = rate_by(grading, level.board, watch);
  std::optional<Target> target;
  if (const Tree* stored = level.difficulty.find("target")) target = read_target(*stored);
  if (target && !target->is_measured_under(grading.conditions)) target.reset();
  level.difficulty = difficulty_tree(difficulty, target);
  return difficulty;
}

void grade_in_folder(LevelResult& result, Grading grading, const FolderSettings& folder) {
  const Settings& settings = folder.settings;
  Conditions& conditions = grading.conditions;
  if (!settings.band.is_null()) {
    if (conditions.boosters.total() == 0) conditions.boosters = settings.conditions.boosters;
    if (conditions.time_limit == 0) conditions.time_limit = settings.conditions.time_limit;
    if (grading.plays == 0) grading.plays = settings.plays;
  }
  if (settings.band.is_null() || result.decision.verdict != Verdict::solvable) {
    grade_level(result.level, grading);
    return;
  }
  const Board& board = result.level.board;
  const Target target = within_file(folder.file.string(), [&] { return *settings.target_for(board); });
  Difficulty difficulty = rate_by(grading, board);
  result.level.difficulty = difficulty_tree(difficulty, target);
  // Other boosters or another clock on the command line do not move the band.
  if (target.depends_on_conditions() && conditions != settings.conditions) {
    conditions = settings.conditions;
    difficulty = rate_by(grading, board);
  }
  const Estimate measured = target.measured_in(difficulty);
  if (measured.high < target.low || measured.low > target.high)
    result.shortfall = target.describe(measured.value) + " in " + std::string(hints_file_name);
}

}  // namespace tileproof
