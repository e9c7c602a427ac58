#include "tasks/verify.hpp"

#include <algorithm>

#include "check/replay.hpp"
#include "formats/proof.hpp"
#include "formats/stack/sheep.hpp"
#include "model/dealing.hpp"
#include "model/support/text.hpp"
#include "solver/blame.hpp"
#include "solver/games.hpp"
#include "solver/prove.hpp"
#include "solver/solve.hpp"
#include "tasks/fairness.hpp"
#include "tasks/layouts.hpp"
#include "tasks/measures.hpp"

namespace tileproof {
namespace {

// Nothing if the file is no proof, and so not ours to remove.
std::optional<std::string> digest_proved_by(const Path& path) {
  constexpr std::size_t head_bytes = 1024;
  try {
    return read_proof(read_start(ordinary_file(path), head_bytes)).digest;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

// The proof of an earlier board goes. One of this very board stays true, even if the budget ran out today.
void remove_stale_proof(const Path& path, const LevelResult& result) {
  const std::optional<std::string> proved = digest_proved_by(path);
  if (!proved) return;
  if (result.decision.verdict == Verdict::solvable || *proved != digest(result.level.board))
    remove_file(path);
}

void store_proof(const Path& path, LevelResult& result, const SearchOptions& search) {
  require_replaceable(path, starts_as_proof);
  std::optional<Proof> proof = prove_dead(result.level.board, search);
  if (!proof || proof->body.size() > limits::index_bytes / 2) {
    result.level.warnings.push_back(
        {{}, "the verdict stands, but it has no proof: writing one would pass the budget"});
    return;
  }
  write_file(path, write_proof({digest(result.level.board), std::move(*proof)}));
  result.proof = path_text(path);
}

// A lone level's proof is `stem` with ".proof" added, and those of a file of several lie in the folder
// `stem`.
void renew_proof(const Path& stem, LevelResult& result, const SearchOptions& search) {
  const Path of_lone = Path(stem).concat(".proof");
  const Path path = result.part.empty() ? of_lone : stem / (part_file_name(result.part) + ".proof");
  if (result.decision.verdict == Verdict::unsolvable) store_proof(path, result, search);
  if (result.proof.empty()) remove_stale_proof(path, result);

  // The file may have gone from one level to several, or back.
  if (!result.part.empty()) {
    remove_stale_proof(of_lone, result);
  } else if (is_folder(stem)) {
    for (const std::string& name : list_folder(stem)) remove_stale_proof(stem / name, result);
  }
}

void decide_boosted(LevelResult& result, TrayBoosters boosters, const SearchOptions& search) {
  const Board& board = result.level.board;
  if (!traits_of(board).has_tray_boosters) {
    result.level.warnings.push_back(
        {{}, "--boosters is not applied: " + std::string(game_name(board)) + " has no tray"});
  } else if (std::ranges::count(tile_kinds(board), any_deal) > 0) {
    result.level.warnings.push_back({{}, "--boosters is not applied: that needs a deal, so add --deal-seed"});
  } else if (result.decision.verdict == Verdict::solvable) {
    result.boosted = {.verdict = Verdict::solvable, .solution = result.decision.solution};
  } else {
    result.boosted = solve_with_boosters(board, boosters, search);
  }
}

void grade_if_needed(LevelResult& result, const VerifyRequest& request) {
  const FolderSettings& folder = request.reading.settings->above(result.file);
  check_own_target(result, request.grading, folder);
  if (result.decision.verdict != Verdict::solvable && !request.wants_pass_rate) return;
  if (folder.settings.band.is_null() && !request.wants_pass_rate) return;
  Grading grading = request.grading;
  if (!folder.settings.band.is_null()) grading.play_all_games_of_band(folder);
  const Difficulty difficulty = grade_in_folder(result, grading, folder);
  const bool is_out_of_time = warn_if_cut_short(result.level, difficulty.pass_rate);
  if (!request.wants_pass_rate) return;
  result.pass_rate = difficulty.pass_rate;
  if (result.layout) {
    rate_listed_deals(result, grading_for(result, grading, folder));
  } else if (result.decision.verdict == Verdict::solvable && !is_out_of_time) {
    result.review.fairness = judge_fairness(result.level.board, request.grading);
  }
}

}  // namespace

void decide_level(LevelResult& result, const SearchOptions& search) {
  Level& level = result.level;
  if (level.solution && !level.solution->empty()) {
    const Replay own = replay(level.board, *level.solution);
    if (own.outcome != Outcome::won) {
      const std::string_view key = solution_key(level);
      const std::string where = key == "solution" ? "" : ", in " + in_quotes(key) + ",";
      level.warnings.push_back({{}, "the level's own solution" + where + " is stale: " + own.reason});
    } else if (search.engine == Engine::automatic) {
      result.decision = {.verdict = Verdict::solvable, .solution = *level.solution};
      return;
    }
  }
  result.decision = solve(level.board, search);
  if (result.decision.verdict == Verdict::unsolvable) blame_blockers(level.board, result.decision, search);
}

void judge_level(LevelResult& result, const SearchOptions& search, Detail detail) {
  decide_level(result, search);
  std::visit([&](const auto& board) { add_findings(board, result, search, detail); }, result.level.board);
}

Tally verify(const VerifyRequest& request, const Listener& listener) {
  const auto work = [&](LevelResult& result, const SearchOptions& search) {
    if (is_layout(result.level)) {
      decide_layout(result, search);
    } else {
      judge_level(result, search, Detail::verdict);
    }
    grade_if_needed(result, request);
    if (result.layout) show_deal(result);
    if (request.boosters) decide_boosted(result, *request.boosters, search);
    if (!request.proofs.empty())
      renew_proof(request.proofs / path_below(request.paths, result.file), result, search);
  };
  Reading reading = request.reading;
  reading.blanks = Blanks::vouched;
  return for_each_level(find_inputs(request.paths), reading, request.search, work, listener);
}

}  // namespace tileproof
