#include <map>

#include "check/games.hpp"
#include "check/proof.hpp"
#include "check/replay.hpp"
#include "difficulty/simulator.hpp"
#include "gen/link/reshuffle.hpp"
#include "model/support/text.hpp"
#include "report/terminal/boards.hpp"
#include "solver/blame.hpp"
#include "solver/prove.hpp"
#include "solver/solve.hpp"
#include "tests/catch.hpp"
#include "tests/support.hpp"

using namespace tileproof;

namespace {

LinkBoard link_with(const std::string& keys) {
  return std::get<LinkBoard>(board_from("{game: link, " + keys + "}"));
}

std::string cells_after(const LinkBoard& board, const std::string& moves) {
  return joined(game_after(board, words(moves)).board().cells, "");
}

}  // namespace

TEST_CASE("ice holds a line until a tile beside it is taken, and then falls at once") {
  const LinkBoard board =
      link_with("rules: {gravity: down}, grid: [a b b, c d d, e e ., a c .], frozen: ['0,0']");
  CHECK(contains(replay(board, {"0,0-3,0"}).reason, "the tile at 0,0 is frozen"));
  CHECK(cells_after(board, "2,0-2,1") == "a...b.cdbacd");
  CHECK(cells_after(board, "0,1-0,2") == "a..cd.ee.acd");
  CHECK(game_after(board, {"0,1-0,2"}).board().frozen.empty());
  CHECK(contains(draw_board(board, {}, {}, false), "*a*"));
  CHECK(!contains(draw_board(board, {}, frames_of(board, {"0,1-0,2"}), false), "*a*"));
}

TEST_CASE("stones fall and need no clearing, and zones pack apart") {
  const LinkBoard stones = link_with("rules: {gravity: down}, grid: ['# #', a a], stones: ['0,0']");
  CHECK(cells_after(stones, "1,0-1,1") == ".##.");
  CHECK(replay(stones, {"1,0-1,1"}).outcome == Outcome::won);
  const LinkBoard zones = link_with(
      "grid: [a b c, d d ., a b c], zones: [{top: 0, left: 0, bottom: 2, right: 0, gravity: up}, "
      "{top: 0, left: 1, bottom: 2, right: 1, gravity: down}]");
  CHECK(cells_after(zones, "1,0-1,1") == "a.cab..bc");
}

TEST_CASE("link's blockers are refused where they do not fit the grid") {
  const auto error_with = [](const std::string& keys) {
    return error_of([&] { link_with("grid: ['a a #'], " + keys); });
  };
  CHECK(contains(error_with("frozen: ['0,2']"), "there is no tile at 0,2 to be frozen"));
  CHECK(contains(error_with("frozen: [0,1]"), "in quotes, such as \"0,1\""));
  CHECK(contains(error_with("stones: ['0,1']"), "the grid needs a # at 0,1"));
  CHECK(contains(error_with("stones: ['1,0']"), "outside the grid"));
  const std::string zone = "{top: 0, left: 0, bottom: 0, right: 1, gravity: up}";
  CHECK(contains(error_with("zones: [" + zone + ", " + zone + "]"), "overlaps the zone from 0,0 to 0,1"));
}

TEST_CASE("reasons name ice that never thaws, and the blocker that is to blame") {
  const Decision walled_in = solve(link_with("grid: ['a # a b b'], frozen: ['0,0']"), {});
  CHECK(walled_in.nodes == 0);
  CHECK(contains(walled_in.reason, "can never thaw, since no tile can be taken from beside it: 'a' at 0,0"));
  const LinkBoard board = link_with("grid: ['a a # b b c c'], frozen: ['0,0', '0,4']");
  Decision decision = solve(board, {});
  blame_blockers(board, decision, {});
  CHECK_THAT(decision.reason, Catch::StartsWith("the ice at 0,0 is to blame"));
  CHECK(decision.faults == std::vector{0});
}

TEST_CASE("small link boards with blockers get the plain checker's verdict, and proofs that hold",
          "[threads]") {
  std::map<Method, int> methods;
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    INFO("seed " << seed);
    Random random{seed};
    const LinkBoard board = std::get<LinkBoard>(small_blocked_link(random));
    if (board.cells.size() > 20) continue;
    const Verdict truth = plain_verdict(LinkGame(board));
    for (const Engine engine : {Engine::automatic, Engine::dfs, Engine::plain})
      REQUIRE(solve_on(engine == Engine::dfs ? 3 : 1, board, {.engine = engine}).verdict == truth);
    Moves played = random_game(board, random);
    played.resize(random.below(played.size() + 1));
    REQUIRE(solve(board, {}, played).verdict == plain_verdict(game_after(board, played)));
    if (truth == Verdict::solvable) continue;
    const Proof proof = prove_dead(board, {}).value();
    ++methods[proof.method];
    REQUIRE(!flaw_in_proof(board, proof));
    LinkBoard thawed = board;
    thawed.frozen.clear();
    if (solve(thawed, {}).verdict == Verdict::solvable) REQUIRE(flaw_in_proof(thawed, proof));
  }
  for (const Method method : {Method::blockers, Method::pairings, Method::forward_states, Method::reachable})
    CHECK(methods[method] > 0);
}

TEST_CASE("link's crowd plays by the blockers, and a reshuffle leaves them where they are") {
  int mended = 0;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    INFO("seed " << seed);
    Random random{seed};
    const LinkBoard board = std::get<LinkBoard>(small_blocked_link(random));
    Moves moves;
    const bool won = make_simulator(board)->attempt({.skill = random.unit()}, random, &moves).won;
    REQUIRE(replay(board, moves).outcome == (won ? Outcome::won : Outcome::lost));
    if (won) continue;
    const LinkBoard stuck = game_after(board, moves).board();
    const Reshuffled fresh = reshuffle(stuck, seed, {});
    REQUIRE(std::tie(fresh.board.frozen, fresh.board.stones) == std::tie(stuck.frozen, stuck.stones));
    if (fresh.decision.verdict != Verdict::solvable) continue;
    REQUIRE(replay(fresh.board, fresh.decision.solution).outcome == Outcome::won);
    ++mended;
  }
  CHECK(mended > 10);
}
