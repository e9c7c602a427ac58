#include <map>

#include "check/replay.hpp"
#include "model/support/text.hpp"
#include "rules/stack/backward_rules.hpp"
#include "solver/complete_beam.hpp"
#include "solver/solve.hpp"
#include "solver/stack/ranking.hpp"
#include "solver/stack/shortcuts.hpp"
#include "system/threads.hpp"
#include "tests/catch.hpp"
#include "tests/support.hpp"

using namespace tileproof;

namespace {

// A few moves into a random game, but not to its end.
Moves opening_of(const Board& board, Random& random) {
  Moves game = random_game(board, random);
  game.resize(random.below(2) == 0 || game.empty() ? 0 : random.below(game.size()));
  return game;
}

Course course_up(const StackBoard& board, const Moves& played) {
  std::vector<bool> picked(board.tiles.size());
  for (const std::string& move : played) picked[std::stoi(move)] = true;
  return {board.rules, *cover_graph_of(board), KindIndex(tile_kinds(board)), picked, Direction::backwards};
}

constexpr StepPruning all_pruning{.by_groups = true, .by_dominance = true};

}  // namespace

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

TEST_CASE("a layout's covers are worked out once, and again after any edit that bears on them") {
  const StackBoard start{.tiles = {{0, 0, 0, "A"}, {0.5, 0.5, 1, "A"}}};
  const std::shared_ptr<const CoverGraph> graph = cover_graph_of(start);
  CHECK(graph->above[0] == std::vector{1});
  StackBoard redealt = start;
  set_tile_kinds(redealt, {"B", "C"});
  CHECK(cover_graph_of(redealt) == graph);

  std::vector<StackBoard> edited(7, start);
  edited[0].tiles[1].x = 1;
  edited[1].tiles[1].y = 1;
  edited[2].tiles[1].layer = 0;
  edited[3].tile_width = 0.5;
  edited[4].tile_height = 0.5;
  edited[5].covers = {{0, 1}};
  edited[6].tiles.pop_back();
  for (const StackBoard& board : edited) {
    CHECK(covered_by(board)[0].empty());
    CHECK(cover_graph_of(board)->above[0].empty());
  }
}

TEST_CASE("threads share the covers of more layouts than are remembered", "[threads]") {
  constexpr int jobs = 4;
  std::atomic<int> right = 0;
  const auto ask = [&] {
    for (int tiles = 1; tiles <= 150; ++tiles)
      right += cover_graph_of(pile_of(std::string(tiles, 'A')))->height[0] == tiles - 1 ? 1 : 0;
  };
  with_threads(jobs, [&] {
    TaskGroup::run(jobs, [&](TaskGroup& tasks) {
      for (int job = 0; job < jobs; ++job) tasks.spawn(ask);
    });
  });
  CHECK(right == jobs * 150);
}

TEST_CASE("a reason names the miscounted kind, or the tiles at the bottom") {
  CHECK(solve(pile_of("AAABBBB"), {}).reason == "4 tiles of 'B' cannot be cleared 3 at a time");
  const Decision decision = solve(pile_of("EEEFFFGGGABCDABCDABCD"), {});
  CHECK(
      contains(decision.reason, "the tray of 7 fills up, in any order, with tiles that wait to match the 4"));
  CHECK(contains(decision.reason, "at the bottom: tile 20 ('D' at x 0, y 0, layer -20)"));
  CHECK(decision.faults == std::vector{17, 18, 19, 20});
}

TEST_CASE("the complete beam alone agrees with the plain search, from the start and from mid-game") {
  std::map<Verdict, int> seen;
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    Random random{seed};
    const StackBoard board = std::get<StackBoard>(small_stack(random));
    Moves played = opening_of(board, random);
    const Course course = course_up(board, played);
    if (!sound_shortcuts(board).has(StackShortcut::bit_slicing)) continue;
    const CourseMasks<1> masks(course, rank_course(course), all_pruning);
    Meter meter({});
    const Finding<Bits<1>> finding =
        CompleteBeam(BackwardRules<1>(masks, {true, true}), 1 << 26, 1).run(1 << 30, meter);
    REQUIRE(finding.verdict == solve(board, {.engine = Engine::plain}, played).verdict);
    ++seen[finding.verdict];
    if (finding.verdict != Verdict::solvable) continue;
    Moves backwards;
    for (const Bits<1>& step : finding.steps)
      step.for_each([&](int tile) { backwards.push_back(std::to_string(course.tiles[tile].index)); });
    played.insert(played.end(), backwards.rbegin(), backwards.rend());
    REQUIRE(replay(board, played).outcome == Outcome::won);
  }
  CHECK(seen[Verdict::solvable] > 30);
  CHECK(seen[Verdict::unsolvable] > 30);
}

TEST_CASE("a step leaves a tile for a better one of its kind, and loses no win by that") {
  // The first tile covers all that the second does, and more.
  StackBoard board = pile_of("AAABBB");
  board.covers = {{0, 3}, {0, 4}, {1, 3}, {3, 2}};
  const Course down(board.rules, *cover_graph_of(board), KindIndex(tile_kinds(board)), std::vector<bool>(6),
                    Direction::forwards);
  const CourseMasks<1> masks(down, rank_course(down), all_pruning);
  CHECK(masks.tiles[1].betters.has(0));
  CHECK(masks.tiles[0].betters.empty());

  // Few kinds and sparse covers make many tiles comparable.
  std::map<Verdict, int> seen;
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    Random random{seed};
    std::vector<std::string> kinds = characters("AAAAAABBBBBBCCCDDD");
    random.shuffle(kinds);
    board = pile_of(joined(kinds, ""), {.tray = random.choice<int>({3, 4, 4, 5})});
    for (int lower = 2; lower < std::ssize(kinds); ++lower) {
      for (int i = 0; i < 2; ++i)
        board.covers.push_back({lower - 1 - random.below(std::min(lower, 5)), lower});
    }
    const Moves played = opening_of(board, random);
    const Verdict truth = solve(board, {.engine = Engine::plain}, played).verdict;
    ++seen[truth];
    REQUIRE(solve(board, {.engine = Engine::dfs}, played).verdict == truth);
    REQUIRE(solve(board, {}, played).verdict == truth);
  }
  CHECK(seen[Verdict::solvable] > 30);
  CHECK(seen[Verdict::unsolvable] > 30);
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
