// What every game must do. A new game joins by adding a line to `games`.
#include <cmath>
#include <map>
#include <set>

#include "check/replay.hpp"
#include "difficulty/rate.hpp"
#include "formats/json.hpp"
#include "formats/level.hpp"
#include "gen/layout.hpp"
#include "gen/maker.hpp"
#include "solver/solve.hpp"
#include "tasks/explain.hpp"
#include "tests/catch.hpp"
#include "tests/support.hpp"

using namespace tileproof;

namespace {

struct Subject {
  std::string name;
  Board (*small)(Random&);
  std::string spec;
  std::uint64_t cost = 1;  // a game whose plain rules are slow gets fewer boards
};

const std::vector<Subject> games{
    {"stack", small_stack, "{game: stack, plays: 40, deck: {kinds: 7}, layout: {tiles: 63, layers: 5}}"},
    {"link", small_link,
     "{game: link, plays: 40, rules: {gravity: left}, deck: {kinds: 9}, layout: {width: 8, height: 5}}"},
    {"match3", small_match3,
     "{game: match3, plays: 10, rules: {moves: 10, specials: true}, deck: 5, goal: {jelly: all},"
     " layout: {width: 6, height: 6, jelly: 6, blockers: 2}}",
     2},
    {"edge", small_edge, "{game: edge, plays: 10, deck: {tiles: 7}, layout: {width: 4, height: 4}}", 2},
};

void for_small_boards(std::uint64_t count, const std::function<void(const Board&, Random&)>& test) {
  const Subject game = GENERATE(from_range(games));
  for (std::uint64_t seed = 0; seed < count / game.cost; ++seed) {
    Random random{count, seed};
    const Board board = game.small(random);
    INFO(json_line(level_tree({.name = std::to_string(seed), .board = board})));
    test(board, random);
  }
}

Moves first_moves(const Moves& moves, std::ptrdiff_t count) { return {moves.begin(), moves.begin() + count}; }

}  // namespace

TEST_CASE("the plain search and the random player agree with the checker's own game tree") {
  int searched = 0;
  int rated = 0;
  for_small_boards(80, [&](const Board& board, Random& /*random*/) {
    if (is_group_board(board) ? tile_kinds(board).size() > 13
                              : solve(board, {.engine = Engine::plain}).nodes > 300)
      return;
    ++searched;
    const double chance = exact_chance(board);
    CHECK((solve(board, {.engine = Engine::plain}).verdict == Verdict::solvable) == (chance > 0));
    if (contains(verdict_caveat(board), "seed")) return;  // its win rates range over other seeds too
    ++rated;
    const double measured = rate(board, {}, 2000, 1).players[0].win_rate.value;
    CHECK(std::abs(measured - chance) <=
          4.5 * std::sqrt(std::max(0.0, chance * (1 - chance)) / 2000) + 0.002);
  });
  CHECK(searched > 15);
  CHECK(rated > 15);
}

TEST_CASE("every engine agrees with the plain search, from the start and from mid-game") {
  std::map<Verdict, int> seen;
  for_small_boards(1000, [&](const Board& board, Random& random) {
    const Moves game = random_game(board, random);
    for (const Moves& played : {Moves{}, first_moves(game, random.below(game.size() + 1))}) {
      const Verdict truth = solve(board, {.engine = Engine::plain}, played).verdict;
      ++seen[truth];
      for (const Engine engine : {Engine::automatic, Engine::dfs}) {
        const Decision decision = solve(board, {.engine = engine}, played);
        REQUIRE(decision.verdict == truth);
        REQUIRE(decision.reason.empty() == (truth == Verdict::solvable));
      }
    }
  });
  CHECK(seen[Verdict::unknown] == 0);
  CHECK(seen[Verdict::solvable] > 150);
  CHECK(seen[Verdict::unsolvable] > 150);
}

TEST_CASE("threads, and a memo that is too small for the level, change no verdict", "[threads]") {
  int boards = 0;
  int overflowed = 0;
  for_small_boards(120, [&](const Board& board, Random& /*random*/) {
    const Decision truth = solve(board, {.engine = Engine::plain});
    if (truth.nodes > 400) return;  // without its memo such a search takes too long
    ++boards;
    overflowed += truth.nodes > 50 ? 1 : 0;
    for (const int jobs : {1, 2, 8}) {
      for (const Engine engine : {Engine::automatic, Engine::dfs, Engine::plain}) {
        REQUIRE(solve_on(jobs, board, {.engine = engine}).verdict == truth.verdict);
        REQUIRE(solve_on(jobs, board, {.engine = engine, .memory_bytes = 2000}).verdict == truth.verdict);
      }
    }
  });
  CHECK(boards > 40);
  CHECK(overflowed > 0);
}

TEST_CASE("a budget that runs out gives unknown, and never a wrong verdict") {
  int unknown = 0;
  for_small_boards(150, [&](const Board& board, Random& /*random*/) {
    const Verdict truth = solve(board, {}).verdict;
    const std::atomic<bool> cancel = true;
    const std::map<std::string, SearchOptions> budgets{{"--nodes", {.engine = Engine::plain, .nodes = 5}},
                                                       {"--timeout", {.seconds = 0}},
                                                       {"cancelled", {.cancel = &cancel}}};
    for (const auto& [word, options] : budgets) {
      const Decision decision = solve(board, options);
      unknown += decision.verdict == Verdict::unknown ? 1 : 0;
      REQUIRE((decision.verdict == Verdict::unknown ? contains(decision.reason, word)
                                                    : decision.verdict == truth));
    }
  });
  CHECK(unknown > 20);
}

TEST_CASE("explain finds the first move after which no win is left") {
  int blunders = 0;
  for_small_boards(200, [&](const Board& board, Random& random) {
    const Moves game = random_game(board, random);
    std::optional<int> first;
    for (int count = static_cast<int>(game.size()); count >= 0; --count) {
      if (solve(board, {.engine = Engine::plain}, first_moves(game, count)).verdict == Verdict::solvable)
        break;
      first = count;
    }
    const Explanation explanation = explain(board, game, {});
    REQUIRE(explanation.losing_move == first);
    if (first.value_or(0) == 0) return;
    ++blunders;
    Moves better = first_moves(game, *first - 1);
    better.insert(better.end(), explanation.rescue.begin(), explanation.rescue.end());
    REQUIRE(replay(board, better).outcome == Outcome::won);
  });
  CHECK(blunders > 3);
}

TEST_CASE("a level that is written and read again is the same level") {
  for_small_boards(40, [](const Board& board, Random& /*random*/) {
    const std::string text = json_document(level_tree({.name = "a", .board = board}));
    for (const char* name : {"a.json", "a.yaml"}) {
      const Level again = level_from(text, name);
      REQUIRE(digest(again.board) == digest(board));
      REQUIRE(json_document(level_tree(again)) == text);
    }
  });
}

TEST_CASE("generated levels are solvable, repeatable and distinct") {
  const Spec spec = spec_from(GENERATE(from_range(games)).spec);
  require_feasible(spec);
  std::set<std::string> digests;
  for (const Ticket ticket : {Ticket{1}, Ticket{2}, Ticket{1, 1}, Ticket{1, 0, 1}}) {
    const Made made = make_level(spec, ticket);
    CHECK(made.shortfall.empty());
    CHECK(replay(made.level.board, made.level.solution.value()).outcome == Outcome::won);
    CHECK(digest(make_level(spec, ticket).level.board) == digest(made.level.board));
    CHECK(digests.insert(digest(made.level.board)).second);
  }
}

TEST_CASE("aiming meets a band, and keeps a deck of groups even") {
  Spec spec = spec_from(GENERATE(from_range(games)).spec);
  spec.plays = 400;
  spec.chapters[0].aim = Aim{.band = {Measure::win_rate, Player::casual, 0.55, 0.75}};
  const Made made = make_level(spec, {1});
  CHECK(made.shortfall.empty());
  const double fresh = rate(made.level.board, {}, 1000, 99).players[1].win_rate.value;
  CHECK((fresh > 0.5 && fresh < 0.8));
  if (!is_group_board(made.level.board)) return;
  const std::vector<KindCount> kinds = KindIndex(tile_kinds(made.level.board)).kinds;
  const auto [least, most] = std::ranges::minmax(kinds, {}, &KindCount::count);
  CHECK(std::ssize(kinds) == spec.chapters[0].deck.kinds.min);
  CHECK(most.count - least.count <= group_size(made.level.board));
}
