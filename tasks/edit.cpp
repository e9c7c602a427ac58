#include "tasks/edit.hpp"

#include "formats/dialect.hpp"
#include "formats/measures.hpp"
#include "gen/repair.hpp"
#include "gen/tune.hpp"
#include "model/support/text.hpp"
#include "system/threads.hpp"

namespace tileproof {
namespace {

Dialect dialect_of(const std::string& out) {
  const std::string extension = lower_case(Path(out).extension().string());
  if (extension == ".json") return Dialect::json;
  if (extension == ".yaml" || extension == ".yml") return Dialect::yaml;
  throw InputError(out, {}, "the new level's name must end in .json or .yaml");
}

// What can be refused about the output or the crowd is refused before the work.
Level open_for_edit(const EditRequest& request, const Listener& listener) {
  dialect_of(request.out);
  require_other_than_input(request.out, request.level);
  Level level = open_level(request.level, request.reading, listener);
  const Grading grading = in_folder(request.grading, request.reading.settings->above(request.level), level);
  within_file(request.level, [&] { grading.require_crowd_for(level.board); });
  listener.progress(0, 1);
  return level;
}

void write_edited(const EditRequest& request, Level& level) {
  write_new_file(request.out, level_text(level, dialect_of(request.out)), request.level, request.force);
}

}  // namespace

void adopt(const Repair& change, Level& level) {
  level.board = change.board;
  level.solution = change.decision.solution;
  level.difficulty = {};
}

Edited repair_file(const EditRequest& request, const Listener& listener) {
  LevelResult result{.file = request.level, .level = open_for_edit(request, listener)};
  Level& level = result.level;
  Edited edited{.before = level.board};
  with_threads(request.search.jobs, [&] { edited.change = repair(level.board, request.search); });
  if (edited.change.decision.verdict != Verdict::solvable) return edited;

  const std::optional<Target> own = within_file(request.level, [&] { return own_target(level); });
  adopt(edited.change, level);
  result.decision = edited.change.decision;
  edited.difficulty =
      grade_in_folder(result, request.grading, request.reading.settings->above(request.level));
  edited.shortfall = result.shortfall;
  if (edited.shortfall.empty() && own && own->is_measured_under({})) {
    const Estimate measured = own->measured_in(edited.difficulty);
    if (own->plainly_misses(measured)) edited.shortfall = own->describe(measured.value);
  }
  write_edited(request, level);
  return edited;
}

Edited tune_level(Level& level, double pass_rate, Grading grading, const SearchOptions& search) {
  grading.seconds = no_time_limit;  // the level will vouch for its pass rate
  Tuning tuning;
  with_threads(search.jobs, [&] {
    tuning = tune(level.board, pass_rate, conditions_at(level, grading.conditions), grading.seed, search);
  });
  Edited edited{.before = level.board, .change = tuning.change, .old_rate = tuning.before};
  if (edited.change.decision.verdict != Verdict::solvable) return edited;

  adopt(edited.change, level);
  edited.difficulty = grade_level(level, Verdict::solvable, grading);
  edited.difficulty.pass_rate = tuning.after;  // which is of more games
  record_difficulty(level, edited.difficulty, band_round(pass_rate));
  return edited;
}

Edited tune_file(const EditRequest& request, double pass_rate, const Listener& listener) {
  Level level = open_for_edit(request, listener);
  const Grading grading = in_folder(request.grading, request.reading.settings->above(request.level), level);
  Edited edited = tune_level(level, pass_rate, grading, request.search);
  if (edited.change.decision.verdict == Verdict::solvable) write_edited(request, level);
  return edited;
}

}  // namespace tileproof
