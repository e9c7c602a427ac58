// Each shortcut of the games with a goal alone, against the plain search.
#include <map>

#include "check/proof.hpp"
#include "solver/edge/best_score.hpp"
#include "solver/edge/search.hpp"
#include "solver/games.hpp"
#include "solver/match3/search.hpp"
#include "solver/prove.hpp"
#include "solver/solve.hpp"
#include "tests/catch.hpp"
#include "tests/support.hpp"

using namespace tileproof;

namespace {

template <class GameBoard, class Shortcut>
void try_each_alone(Board (*make)(Random&), const std::vector<Shortcut>& shortcuts) {
  std::map<Shortcut, int> savings;
  int proofs = 0;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    INFO("seed " << seed);
    Random random{seed};
    const auto board = std::get<GameBoard>(make(random));
    const Decision plain = solve(board, {.engine = Engine::plain});
    if (plain.nodes == 0) continue;  // it is over before the first move
    for (const Shortcut shortcut : shortcuts) {
      Meter meter({.engine = Engine::dfs});
      REQUIRE(search(board, {}, meter, {shortcut}).verdict == plain.verdict);
      savings[shortcut] += meter.nodes() < plain.nodes ? 1 : 0;
    }
    if (plain.verdict == Verdict::solvable || plain.nodes > 30) continue;
    Meter meter({});
    REQUIRE(!flaw_in_proof(board, prove_dead(board, meter, {}).value()));
    ++proofs;
  }
  for (const Shortcut shortcut : shortcuts) CHECK(savings[shortcut] > 0);
  CHECK(proofs > 10);
}

}  // namespace

TEST_CASE("each match3 shortcut alone saves nodes and changes no verdict, and proofs need none") {
  try_each_alone<Match3Board>(small_match3,
                              std::vector{Match3Shortcut::checker_bounds, Match3Shortcut::spent_kinds});
}

TEST_CASE("each edge shortcut alone saves nodes and changes no verdict, and proofs need none") {
  using enum EdgeShortcut;
  try_each_alone<EdgeBoard>(
      small_edge, std::vector{checker_bounds, closing_bound, score_bound, distinct_turns, needed_followers});
}

TEST_CASE("the best score is the same with no shortcut") {
  int scored = 0;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    Random random{seed};
    const auto board = std::get<EdgeBoard>(small_edge(random));
    const BestScore best = best_score(board, {}).value_or(BestScore{.score = -1});
    CHECK(best_score(board, {}, {}, {}).value_or(BestScore{.score = -1}).score == best.score);
    scored += best.score > 0 ? 1 : 0;
  }
  CHECK(scored > 5);
}
