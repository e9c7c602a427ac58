#include "tasks/verify.hpp"

#include "check/replay.hpp"
#include "solver/solve.hpp"

namespace tileproof {

void decide_level(LevelResult& result, const SearchOptions& search) {
  Level& level = result.level;
  if (level.solution && !level.solution->empty()) {
    const Replay own = replay(level.board, *level.solution);
    if (own.outcome != Outcome::won) {
      level.warnings.push_back({{}, "the level's own solution is stale: " + own.reason});
    } else if (search.engine == Engine::automatic) {
      result.decision = {.verdict = Verdict::solvable, .solution = *level.solution};
      return;
    }
  }
  result.decision = solve(level.board, search);
}

Tally verify(const VerifyRequest& request, const Listener& listener) {
  const auto work = [](LevelResult& result, const Input& /*input*/, const SearchOptions& search) {
    decide_level(result, search);
  };
  return for_each_level(request.paths, request.reading, request.search, work, listener);
}

}  // namespace tileproof
