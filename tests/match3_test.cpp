// Each piece on a small drawn board. Both the plain rules and the fast ones play every move.
#include <fmt/format.h>

#include "check/match3/game.hpp"
#include "difficulty/rate.hpp"
#include "gen/layout.hpp"
#include "gen/maker.hpp"
#include "gen/outline.hpp"
#include "gen/repair.hpp"
#include "model/support/text.hpp"
#include "rules/match3/state.hpp"
#include "solver/solve.hpp"
#include "tests/catch.hpp"
#include "tests/support.hpp"

using namespace tileproof;

namespace {

using Rows = std::vector<std::string>;

// The plain game, with the fast one held to it.
class BothGames {
 public:
  explicit BothGames(const Match3Board& board) : setup_(board), fast_(setup_, board.seed), plain_(board) {
    compare();
  }

  void play(const std::string& move) {
    REQUIRE(plain_.play(move).value_or("legal") == "legal");
    fast_.play(fast_moves().at(plain_.last_frame().move));
    compare();
  }

  [[nodiscard]] const Match3Game& plain() const { return plain_; }
  [[nodiscard]] int reshuffles() const { return fast_.reshuffles(); }

 private:
  // By both their spellings.
  [[nodiscard]] std::map<std::string, Match3Move> fast_moves() const {
    std::map<std::string, Match3Move> moves;
    fast_.for_each_move([&](Match3Move move) {
      const std::vector<std::string> ends = split(fast_.text(move), '-');
      moves[ends[0] + "-" + ends[1]] = moves[ends[1] + "-" + ends[0]] = move;
    });
    return moves;
  }

  void compare() const {
    REQUIRE(fast_.won() == (plain_.outcome() == Outcome::won));
    REQUIRE(fast_.is_endless() == contains(plain_.status(), "cascade"));
    REQUIRE(fast_.score() == plain_.scores()[0]);
    if (fast_.won() || fast_.is_endless() || fast_.moves_left() == 0) return;
    const std::map<std::string, Match3Move> moves = fast_moves();
    const Moves legal = plain_.legal_moves();
    REQUIRE(moves.size() == 2 * legal.size());
    REQUIRE(std::ranges::all_of(legal, [&](const std::string& move) { return moves.contains(move); }));
  }

  Match3Setup setup_;
  Match3State fast_;
  Match3Game plain_;
};

// In these drawings a dot is a tile that makes no run, and what drops is `n`.
Match3Board drawn(const Rows& rows, const std::string& rules = "") {
  std::string grid;
  std::string drops;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    std::vector<std::string> cells = words(rows[row]);
    for (std::size_t col = 0; col < cells.size(); ++col) {
      if (cells[col].starts_with('.')) cells[col].replace(0, 1, std::to_string((2 * row + col) % 5));
      if (row == 0)
        drops += fmt::format("n{0} n{1} n{2},", 2 * col % 6, (2 * col + 1) % 6, (2 * col + 3) % 6);
    }
    grid += "'" + joined(cells, " ") + "',";
  }
  return std::get<Match3Board>(board_from(
      fmt::format("{{game: match3, rules: {{moves: 9, {}}}, goal: {{score: 999}}, grid: [{}], drops: [{}]}}",
                  rules, grid, drops)));
}

Rows after(const Rows& rows, const std::string& move,
           const std::string& rules = "refill: in_place, specials: true") {
  const Match3Board board = drawn(rows, rules);
  BothGames game(board);
  game.play(move);
  Rows shown(rows.size());
  const std::vector<Match3Cell> cells = Match3View::in(game.plain().last_frame()).cells;
  for (int i = 0; i < std::ssize(cells); ++i) {
    Match3Cell cell = cells[i];
    if (cell.kind.starts_with('n')) cell.kind = "n";
    if (whole_number(cell.kind)) cell.kind = ".";
    shown[i / board.width] += (i % board.width == 0 ? "" : " ") + cell_token(cell);
  }
  return shown;
}

}  // namespace

TEST_CASE("tiles fall past holes, blockers and locks, or stay where they are") {
  const Rows board{"A B A .", "# +blocker2 B+lock .", ". . . .", "R R . R"};
  CHECK(after(board, "3,2-3,3", "") == Rows{"n n n .", "# +blocker2 B+lock .", "A B A .", ". . . ."});
  CHECK(after(board, "3,2-3,3", "refill: in_place") ==
        Rows{"A B A .", "# +blocker2 B+lock .", ". . . .", "n n n ."});
}

TEST_CASE("long and crossed runs make a special where the swap was") {
  CHECK(after({"R R . R", ". . R ."}, "0,2-1,2") == Rows{"n n R+row n", ". . . ."});
  CHECK(after({"R R . R", ". . R ."}, "0,2-1,2", "refill: in_place") == Rows{"n n n n", ". . . ."});
  CHECK(after({"R .", ". R", "R .", "R ."}, "1,0-1,1") == Rows{"n .", "R+column .", "n .", "n ."});
  CHECK(after({"R R . R R", ". . R . ."}, "0,2-1,2") == Rows{"n n +colour n n", ". . . . ."});
  CHECK(after({"R R . R", ". . R .", ". . R ."}, "0,2-0,3") == Rows{"n n R+bomb .", ". . n .", ". . n ."});
}

TEST_CASE("specials fire when they are hit, and set each other off") {
  CHECK(after({". R . .", "R . . .", "R+row . . ."}, "0,0-0,1") == Rows{"n . . .", "n . . .", "n n n n"});
  CHECK(after({"R+column R . R", ". . . .", ". . . ."}, "0,2-0,3") == Rows{"n n n .", "n . . .", "n . . ."});
  CHECK(after({"R+bomb R . R", ". G+row . .", ". . . ."}, "0,2-0,3") ==
        Rows{"n n n .", "n n n n", ". . . ."});
  CHECK(after({"R+row G+column .", ". . ."}, "0,0-0,1") == Rows{"n n n", "n . ."});
}

TEST_CASE("a colour special takes the kind that it is swapped with, or the commonest") {
  CHECK(after({"+colour G R", "R . G"}, "0,0-0,1") == Rows{"n n R", "R . n"});
  CHECK(after({"+colour +colour R", "R . G"}, "0,0-0,1") == Rows{"n n n", "n n n"});
  CHECK(after({"R+column R . R G", "+colour G G . G"}, "0,2-0,3") == Rows{"n n n . n", "n n n . n"});
}

TEST_CASE(
    "jelly wears under a tile that goes, a lock saves its tile, and a blocker is hit from beside a run") {
  CHECK(after({"R+jelly2 R+jelly . R+jelly"}, "0,2-0,3") == Rows{"n+jelly n n .+jelly"});
  CHECK(after({"R+lock+jelly R . R"}, "0,2-0,3") == Rows{"R+jelly n n ."});
  CHECK(after({"R R . R", "+blocker +blocker3 . +blocker"}, "0,2-0,3") ==
        Rows{"n n n .", "n +blocker2 . +blocker"});
  CHECK(after({"R+column R . R", ". . . .", "+blocker2 . . ."}, "0,2-0,3")[2] == "+blocker . . .");
  CHECK(Match3Game(drawn({"R R . R+lock"})).outcome() == Outcome::lost);
}

TEST_CASE("a board with no move is lost, unless it is reshuffled") {
  const Rows stuck{"R . . R .", ". . R . .", "R . . . R"};
  CHECK(Match3Game(drawn(stuck)).outcome() == Outcome::lost);
  const BothGames game(drawn(stuck, "reshuffle: true"));
  CHECK(game.plain().outcome() == Outcome::unfinished);
  CHECK(game.reshuffles() > 0);
  CHECK(verdict_caveat(drawn(stuck, "reshuffle: true")) == "this holds for the reshuffles of seed 1 only");
}

TEST_CASE("runs on the starting grid count, and a cascade that never ends loses") {
  CHECK(BothGames(drawn({"R R R ."})).plain().scores()[0] == 3);
  const Board endless =
      board_from("{game: match3, rules: {moves: 1}, goal: {score: 3}, grid: [R R R], drops: [R, R, R]}");
  CHECK(BothGames(std::get<Match3Board>(endless)).plain().outcome() == Outcome::lost);
  CHECK(contains(solve(endless, {}).reason, "100 rounds"));
}

TEST_CASE("an obstacle that no run can reach is named without a search") {
  Match3Board board = drawn({"R R . R", "# # . .", ".+jelly # +blocker ."});
  board.goal = {.clear = {1, 0, 0}};
  CHECK(solve(board, {.nodes = 0}).reason == "no run can ever reach the jelly at 2,0");
  board.goal = {.clear = {0, 0, 1}};
  CHECK(!Match3Game(board).hopeless());
  board.goal = {.clear = {1, 0, 0}};
  board.rules.specials = true;
  CHECK(!Match3Game(board).hopeless());
}

TEST_CASE("the fast rules follow the plain ones through random games with every piece") {
  int moves = 0;
  for (std::uint64_t seed = 0; seed < 250; ++seed) {
    INFO("seed " << seed);
    Random random{seed};
    const int side = seed % 25 == 0 ? 16 : random.between(4, 8);
    Match3Board board = cluttered_match3(random, side, side);
    if (seed % 3 == 0) {
      board.drops.clear();
      board.palette = words("0 1 2 3 4");
      board.cells[0] = {};
    }
    for (BothGames game(board); game.plain().outcome() == Outcome::unfinished; ++moves) {
      game.play(random.choice(game.plain().legal_moves()));
    }
  }
  CHECK(moves > 2000);
}

TEST_CASE("the pass rate at another move limit is the win rate that the level has with it") {
  Match3Board board =
      std::get<Match3Board>(board_from("{game: match3, rules: {moves: 8}, goal: {score: 50}, deck: 5, grid: "
                                       "['? ? ? ? ?', '? ? ? ? ?', '? ? ? ? ?', '? ? ? ? ?', '? ? ? ? ?']}"));
  const PlayerResult at_eight = rate(board, {}, 1500, 1).players[0];
  CHECK(std::abs(at_eight.pass_rates[7] - at_eight.win_rate.value) < 1e-9);
  CHECK(at_eight.dead_locks > 0.1);
  board.rules.moves = 11;
  CHECK(std::abs(at_eight.pass_rates[10] - rate(board, {}, 1500, 2).players[0].win_rate.value) < 0.06);
}

TEST_CASE("repair finds the lowest move limit that will do") {
  int repaired = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    Random random{seed};
    Board board = small_match3(random);
    if (solve(board, {}).verdict != Verdict::unsolvable) continue;
    Repair mended = repair(board, {.nodes = 5000});
    if (mended.decision.verdict != Verdict::solvable) continue;
    ++repaired;
    std::get<Match3Board>(board).rules.moves = std::get<Match3Board>(mended.board).rules.moves;
    CHECK(digest(board) == digest(mended.board));
    --std::get<Match3Board>(board).rules.moves;
    CHECK(solve(board, {.nodes = 300}).verdict != Verdict::solvable);
  }
  CHECK(repaired > 5);
}

TEST_CASE("generated boards start with no run and with a move, and their obstacles mirror") {
  const Spec spec = spec_from(
      "{game: match3, plays: 4, rules: {moves: 20}, deck: 5, goal: {score: 30}, "
      "layout: {width: 9, height: 8, shapes: [octagon, cross, ring], jelly: 8, locks: 2, blockers: 4, "
      "blocker_hits: 3}}");
  for (int number = 1; number <= 9; ++number) {
    const auto board = std::get<Match3Board>(make_level(spec, {number}).level.board);
    CHECK(Match3Game(board).scores()[0] == 0);
    CHECK(Match3Game(board).outcome() == Outcome::unfinished);
    CHECK(board.cells_with(jelly) == 8);
    for (int i = 0; i < 72; ++i)
      REQUIRE(board.cells[i].obstacles == board.cells[i + 8 - 2 * (i % 9)].obstacles);
  }
}

TEST_CASE("every outline but the rectangle has holes, from six cells a side") {
  for (int side = 6; side <= 16; ++side) {
    for (std::size_t outline = 1; outline < outline_names.size(); ++outline)
      CHECK(std::ranges::count(outline_holes({side, side, {static_cast<Outline>(outline)}}, 0), true) > 0);
  }
}

TEST_CASE("drops without spaces are split only if each letter is a kind") {
  const auto read = [](const std::string& keys) { return level_from("{game: match3, " + keys + "}"); };
  CHECK(std::get<Match3Board>(read("grid: ['?'], deck: [R, G], drops: [RGG]").board).drops[0] ==
        words("R G G"));
  const Level gem = read("grid: [G], drops: [Gem]");
  CHECK(std::get<Match3Board>(gem.board).drops[0] == words("Gem"));
  CHECK(contains(gem.warnings.at(0).cause, "read as one kind"));
}

TEST_CASE("slips in a match3 level are named") {
  const auto error = [](const std::string& keys) {
    return error_of([&] { board_from("{game: match3, " + keys + "}"); });
  };
  CHECK(contains(error("grid: [R . R]"), "no empty cells"));
  CHECK(contains(error("grid: [R R+bom R]"), "did you mean 'bomb'"));
  CHECK(contains(error("grid: [R R+blocker R]"), "has a kind"));
  CHECK(contains(error("grid: [R G R], drops: [R G]"), "3 columns"));
  CHECK(contains(error("grid: [R G R], goal: {jelly: all}"), "more jelly than"));
  CHECK(contains(error("grid: [R G R], goal: blocker=2"), "did you mean 'blockers'"));
  CHECK(contains(
      error_of([] { spec_from("{game: match3, deck: [R, G, R+bomb], layout: {width: 5, height: 5}}"); }),
      "plain kind"));
}
