#include "tasks/repair.hpp"

#include "formats/dialect.hpp"
#include "gen/repair.hpp"
#include "model/support/text.hpp"
#include "solver/threads.hpp"
#include "tasks/grade.hpp"

namespace tileproof {

Repaired repair_file(const RepairRequest& request, const Listener& listener) {
  const std::string extension = lower_case(Path(request.out).extension().string());
  if (extension != ".json" && extension != ".yaml" && extension != ".yml") {
    throw InputError(request.out, {}, "the repaired level's name must end in .json or .yaml");
  }
  require_other_than_input(request.out, request.level);
  Level level = open_level(request.level, request.reading, listener);
  listener.progress(0, 1);
  Repaired result{.before = level.board};
  with_threads(request.search.jobs, [&] { result.repair = repair(level.board, request.search); });
  if (result.repair.decision.verdict != Verdict::solvable) return result;

  level.board = result.repair.board;
  level.solution = result.repair.decision.solution;
  level.difficulty = {};
  result.difficulty = grade_level(level, {});
  write_new_file(request.out, level_text(level, extension == ".json" ? Dialect::json : Dialect::yaml),
                 request.level, request.force);
  return result;
}

}  // namespace tileproof
