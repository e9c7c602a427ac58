#include "check/replay.hpp"
#include "model/text.hpp"
#include "solver/solve.hpp"
#include "tests/catch.hpp"
#include "tests/support.hpp"

using namespace tileproof;

TEST_CASE("tiles match before the tray is judged full") {
  CHECK(solve(pile_of("ABCABCABC"), {}).verdict == Verdict::solvable);
  CHECK(solve(pile_of("ABCDABCDABCD"), {}).verdict == Verdict::unsolvable);
  CHECK(solve(pile_of("ABCDABCDABCD", {.tray = 9}), {}).verdict == Verdict::solvable);
  CHECK(solve(pile_of("AAA", {.tray = 2}), {}).verdict == Verdict::unsolvable);
}

TEST_CASE("a replay says how it ends and why") {
  const StackBoard board = pile_of("ABAABB", {.tray = 3});
  CHECK(replay(board, words("0 1")).outcome == Outcome::unfinished);
  CHECK(replay(board, words("0 1 2")).reason == "the tray of 3 is full");
  CHECK(replay(board, words("0 1 2 3")).reason == "move 4 ('3'): the game is already over");
  CHECK(replay(board, words("1")).reason == "move 1 ('1'): tile 1 is covered by tile 0");
  CHECK(replay(board, words("0 0")).reason == "move 2 ('0'): tile 0 is already picked");
  for (const char* move : {"6", "-1", "x", "0.0", "99999999999999999999"}) {
    CHECK(replay(board, {move}).outcome == Outcome::illegal);
  }
  CHECK(replay(pile_of("AA"), words("0 1")).outcome == Outcome::lost);
}

TEST_CASE("touching is not covering, in whole numbers or decimals") {
  const auto covers = [](double lower, double upper, double width) {
    const StackBoard board{.tile_width = width, .tiles = {{lower, 0, 0, "A"}, {upper, 0, 30, "A"}}};
    const bool listed = !covered_by(board)[0].empty();
    CHECK(listed == (replay(board, {"0"}).outcome == Outcome::illegal));
    return listed;
  };
  CHECK(covers(0, 7, 8));
  CHECK(!covers(0, 8, 8));
  CHECK(!covers(0.4, 1.4, 1));
  CHECK(covers(0.4, 1.39, 1));
}

TEST_CASE("explicit covers replace the geometry") {
  StackBoard board = pile_of("ABCDABCDABCD");
  board.covers = {{11, 0}};
  CHECK(solve(board, {}).verdict == Verdict::solvable);
  CHECK(replay(board, {"0"}).outcome == Outcome::illegal);
  board.covers = {{5, 1}, {1, 2}, {2, 3}, {3, 1}, {3, 4}};
  CHECK(cover_cycle(board) == std::vector{1, 2, 3});
}

TEST_CASE("a reason names the miscounted kind, or the tiles at the bottom") {
  CHECK(solve(pile_of("AAABBBB"), {}).reason == "4 tiles of 'B' cannot be cleared 3 at a time");
  const Decision decision = solve(pile_of("EEEFFFGGGABCDABCDABCD"), {});
  CHECK(contains(decision.reason, "the tray of 7 overflows"));
  CHECK(
      contains(decision.reason, "at the bottom, whatever came before: tile 20 ('D' at x 0, y 0, layer -20)"));
  CHECK(decision.faults == std::vector{17, 18, 19, 20});
}

TEST_CASE("boards of every size are decided, up to the limits") {
  const auto [tiles, kinds] = GENERATE(table<int, int>({{300, 40}, {900, 200}, {2001, 3}, {4095, 1365}}));
  StackBoard board;
  for (int i = 0; i < tiles; ++i)
    board.tiles.push_back({1.0 * (i % 300), 0, i / 300, std::to_string(i / 3 % kinds)});
  CHECK(solve(board, {.nodes = 1'000'000}).verdict == Verdict::solvable);
}

TEST_CASE("the deal by seed is Sheep-a-Sheep's") {
  std::vector<std::string> kinds(10);
  kinds[1] = "kept";
  deal_by_seed(kinds, {{"1", 3}, {"2", 3}, {"3", 3}}, parse_deal_seed("15838,209458,2599418,30971726"));
  CHECK(joined(kinds, " ") == "3 kept 1 2 1 2 3 1 2 3");
  CHECK(contains(error_of([] { parse_deal_seed("1,2,3"); }), "four numbers"));
  CHECK(contains(error_of([] { parse_deal_seed("1,2,3,4294967296"); }), "four numbers"));
}
