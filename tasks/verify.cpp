#include "tasks/verify.hpp"

#include "check/replay.hpp"
#include "formats/proof.hpp"
#include "solver/edge/best_score.hpp"
#include "solver/prove.hpp"
#include "solver/solve.hpp"

namespace tileproof {
namespace {

void store_proof(LevelResult& result, const VerifyRequest& request, const SearchOptions& search) {
  const Path path = Path(request.proofs) / path_below(request.paths, result.file).concat(".proof");
  require_replaceable(path, starts_as_proof);
  std::optional<Proof> proof = prove_dead(result.level.board, search);
  if (!proof || proof->body.size() > limits::index_bytes / 2) {
    result.level.warnings.push_back(
        {{}, "the verdict stands, but it has no proof: writing one would pass the budget"});
    return;
  }
  write_file(path, write_proof({digest(result.level.board), std::move(*proof)}));
  result.proof = path.string();
}

void find_best_score(LevelResult& result, const SearchOptions& search, std::uint64_t nodes) {
  const auto* edge = std::get_if<EdgeBoard>(&result.level.board);
  if (edge == nullptr || edge->goal.score == 0) return;
  Decision& decision = result.decision;
  const std::uint64_t asked = search.nodes == SearchOptions().nodes ? 0 : search.nodes / 50;
  SearchOptions brief = search;
  brief.engine = Engine::automatic;
  brief.nodes = std::min(search.nodes, std::max(asked, nodes));
  brief.seconds /= 4;
  result.best = best_score(*edge, brief, decision.solution);
  if (result.best && decision.verdict == Verdict::unsolvable && result.best->score + 1 == edge->goal.score)
    result.best->proved = true;
  if (result.best && decision.verdict == Verdict::unknown && result.best->score >= edge->goal.score)
    decision = solve_with_hint(*edge, brief, result.best->solution);
}

}  // namespace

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

void judge_level(LevelResult& result, const SearchOptions& search, std::uint64_t best_nodes) {
  decide_level(result, search);
  find_best_score(result, search, best_nodes);
}

Tally verify(const VerifyRequest& request, const Listener& listener) {
  const auto work = [&](LevelResult& result, const SearchOptions& search) {
    judge_level(result, search, 10'000);
    if (result.decision.verdict == Verdict::solvable) {
      const FolderSettings& folder = request.reading.settings->above(result.file);
      if (!folder.settings.band.is_null()) grade_in_folder(result, {}, folder);
    }
    if (!request.proofs.empty() && result.decision.verdict == Verdict::unsolvable)
      store_proof(result, request, search);
  };
  return for_each_level(find_inputs(request.paths), request.reading, request.search, work, listener);
}

}  // namespace tileproof
