// Link with reshuffles and a clock: its files, its crowd, choosing a limit, and play.
#include <algorithm>
#include <cmath>
#include <string>

#include "check/replay.hpp"
#include "difficulty/pass_rate.hpp"
#include "difficulty/rate.hpp"
#include "formats/difficulty.hpp"
#include "formats/json.hpp"
#include "formats/level.hpp"
#include "gen/layout.hpp"
#include "gen/maker.hpp"
#include "gen/tune.hpp"
#include "model/support/text.hpp"
#include "solver/solve.hpp"
#include "tasks/play.hpp"
#include "tests/catch.hpp"
#include "tests/support.hpp"

namespace tileproof {
namespace {

constexpr double rounding_error = 1e-9;
const std::string crossed_grid = "[A B, B A]";  // a dead-lock from the start
const std::string mixed_grid = "[A B C D E F, F C A E B D, B E D A F C, D A F C E B]";

Board link_with(const std::string& rules, const std::string& grid = mixed_grid) {
  return board_from("{game: link, rules: {" + rules + "}, grid: " + grid + "}");
}

std::string exported(const Board& board) { return json_line(level_tree({.name = "a", .board = board})); }

PassRate crowd_on(const Board& board, const Conditions& conditions = {}, std::uint64_t seed = 1) {
  return measure_pass_rate(*make_simulator(board), conditions, 1000, seed);
}

int limit_of(const Board& board) { return std::get<LinkBoard>(board).rules.time_limit; }

Spec clock_spec(const std::string& keys) {
  Spec spec = spec_from("{game: link, deck: 10, layout: {width: 8, height: 5}, " + keys + "}");
  require_feasible(spec);
  return spec;
}

}  // namespace

TEST_CASE("only a level with reshuffles or a clock is format 2, and both leave its digest alone") {
  const Board plain = link_with("");
  CHECK(exported(link_with("reshuffles: 0, time_limit: 0")) == exported(plain));
  CHECK(level_tree({.board = plain}).find("format")->text == "1");
  CHECK_FALSE(contains(exported(plain), "reshuffles"));
  CHECK(verdict_caveat(plain).empty());

  const std::string rules = GENERATE("reshuffles: 3", "reshuffles: Unlimited", "time_limit: 90");
  const Board board = link_with(rules);
  CHECK(level_tree({.board = board}).find("format")->text == "2");
  CHECK(digest(board) == digest(plain));
  CHECK(describe_rules(board) != describe_rules(plain));
  CHECK(describe_rules(level_from(exported(board), "a.json").board) == describe_rules(board));
  CHECK(contains(verdict_caveat(board), "without"));
}

TEST_CASE("a bad rule for reshuffles or the clock is refused with its cause") {
  const auto refusal = [](const std::string& rules) { return error_of([&] { link_with(rules); }); };
  for (const std::string value : {"100", "-2", "1.5", "true", "[]"})
    CHECK(contains(refusal("reshuffles: " + value), "'unlimited' or a whole number from 0 to 99"));
  for (const std::string value : {"-1", "'2:30'", "1.5", "1000001"})
    CHECK(contains(refusal("time_limit: " + value), "a whole number of seconds"));
  CHECK(contains(refusal("time_limit: auto"), "only a spec"));
  CHECK(contains(refusal("reshuffle: 1"), "did you mean 'reshuffles'?"));
  CHECK(contains(error_of([] { board_from("{format: 3, game: link, grid: [A A]}"); }), "format 3 is newer"));
  const Level stale = level_from("{format: 1, game: link, rules: {time_limit: 9}, grid: [A A]}");
  REQUIRE(stale.warnings.size() == 1);
  CHECK(contains(stale.warnings[0].cause, "make this format 2"));
}

TEST_CASE("reshuffles change the pass rate, but not the verdict or the single players") {
  const Board none = link_with("", crossed_grid);
  const Board one = link_with("reshuffles: 1, time_limit: 60", crossed_grid);
  CHECK(solve(one, {}).verdict == Verdict::unsolvable);
  CHECK(crowd_on(none).share.value == 0);
  PassRate rescued = crowd_on(one);
  rescued.mark_unsolvable();
  CHECK(std::abs(rescued.share.value - 1) < rounding_error);
  CHECK(rescued.grade() != "dead");

  const auto without_crowd = [](const Board& board) {
    Difficulty difficulty = rate(board, {}, 200, 1);
    difficulty.pass_rate = {};
    return json_line(difficulty_tree(difficulty, std::nullopt));
  };
  CHECK(without_crowd(link_with("reshuffles: 2, time_limit: 5")) == without_crowd(link_with("")));
}

TEST_CASE("each reshuffle saves more attempts, and unlimited ones save all") {
  const std::string grid = "[A A C D E F, F C A E B D, B E D B F C, D A F C E B]";
  const auto with = [&](const std::string& count) {
    return crowd_on(link_with("turns: 1, reshuffles: " + count, grid)).share.value;
  };
  CHECK(with("1") + 0.02 < with("2"));
  CHECK(with("2") + 0.02 < with("unlimited"));
  CHECK(std::abs(with("unlimited") - 1) < rounding_error);
}

TEST_CASE("unlimited reshuffles end where no arrangement has a move") {
  for (const std::string grid : {"['A # A']", "[A A A B]", "[A B C D]"})
    CHECK(crowd_on(link_with("outside: false, reshuffles: unlimited", grid)).share.value == 0);
}

TEST_CASE("the crowd's recorded moves are legal under any rules, and a win without a dead-lock replays") {
  int rescued = 0;
  int late = 0;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Random random{seed};
    auto board = std::get<LinkBoard>(small_link(random));
    board.rules.reshuffles = random.between(LinkRules::unlimited, 2);
    board.rules.time_limit = random.between(0, 12);
    Moves moves;
    const Playout game = make_simulator(board)->attempt({random.unit()}, random, &moves);
    const Outcome outcome = replay(board, moves).outcome;
    INFO(exported(board));
    REQUIRE(outcome != Outcome::illegal);
    REQUIRE((outcome == Outcome::won) == (game.won && !game.dead_locked));
    REQUIRE(game.won == (game.mark >= 0 && (limit_of(board) == 0 || game.mark <= limit_of(board))));
    rescued += game.won && game.dead_locked ? 1 : 0;
    late += !game.won && game.mark > 0 ? 1 : 0;
  }
  CHECK(rescued > 5);
  CHECK(late > 5);
}

TEST_CASE("one set of games gives the pass rate at every time limit, and skill is speed") {
  const PassRate endless = crowd_on(link_with("reshuffles: unlimited"));
  REQUIRE(endless.dial == Dial::seconds);
  const auto half = std::ranges::lower_bound(endless.by_dial, 0.5);
  const int limit = static_cast<int>(half - endless.by_dial.begin()) + 1;
  const Board timed = link_with("reshuffles: unlimited, time_limit: " + std::to_string(limit));
  const PassRate rate = crowd_on(timed);
  CHECK(std::abs(rate.share.value - *half) < rounding_error);
  CHECK(rate.by_skill[2] + 0.2 < rate.by_skill[5]);
  CHECK(rate.by_skill[5] + 0.2 < rate.by_skill[8]);

  // Of the level's limit and the game's, the shorter counts.
  CHECK(std::abs(crowd_on(timed, {.time_limit = 10.0 * limit}).share.value - *half) < rounding_error);
  CHECK(std::abs(crowd_on(timed, {.time_limit = limit - 3.0}).share.value - *(half - 3)) < rounding_error);
}

TEST_CASE("the generator meets a pass rate through the clock alone") {
  const std::string rules =
      GENERATE("rules: {reshuffles: unlimited}", "rules: {reshuffles: 2, time_limit: auto}");
  const Made easy = make_level(clock_spec(rules + ", difficulty: {pass_rate: 0.85}"), {});
  const Made hard = make_level(clock_spec(rules + ", difficulty: {pass_rate: 0.25}"), {});
  CHECK(easy.shortfall.empty());
  CHECK(hard.shortfall.empty());
  CHECK(digest(easy.level.board) == digest(hard.level.board));
  CHECK(limit_of(hard.level.board) < limit_of(easy.level.board));
  CHECK(std::abs(crowd_on(easy.level.board, {}, 99).share.value - 0.85) < 0.05);
  CHECK(std::abs(crowd_on(hard.level.board, {}, 99).share.value - 0.25) < 0.05);
}

TEST_CASE("where dead-locks alone lose too many attempts, swaps help the clock") {
  const Spec spec = spec_from(
      "{game: link, rules: {time_limit: auto}, deck: 16, layout: {width: 8, height: 8}, plays: 300, "
      "difficulty: {pass_rate: 0.96}}");
  const Made made = make_level(spec, {});
  CHECK(made.shortfall.empty());
  CHECK(limit_of(made.level.board) > 0);
  CHECK(crowd_on(made.level.board, {}, 99).share.value > 0.9);
}

TEST_CASE("a limit that a spec gives is kept, and one that cannot be chosen is refused") {
  const Spec spec = clock_spec(
      "rules: {reshuffles: unlimited, time_limit: auto}, difficulty: {pass_rate: [0.2, 1]}, plays: 50, "
      "chapters: [{from: 2, rules: {time_limit: 500}}, {from: 3, rules: {time_limit: 0}}]");
  CHECK(limit_of(make_level(spec, {.number = 1}).level.board) > 0);
  CHECK(limit_of(make_level(spec, {.number = 2}).level.board) == 500);
  CHECK(limit_of(make_level(spec, {.number = 3}).level.board) == 0);

  const Spec endless = clock_spec(
      "rules: {reshuffles: unlimited, time_limit: 0}, difficulty: {pass_rate: 0.5}, plays: 50, budget: "
      "{plays: 0}");
  CHECK(contains(make_level(endless, {}).shortfall, "put 'time_limit: auto' under 'rules'"));

  const auto refusal = [](const std::string& keys) { return error_of([&] { clock_spec(keys); }); };
  const std::string chosen = "rules: {time_limit: auto}";
  CHECK(contains(refusal(chosen), "needs a 'pass_rate'"));
  CHECK(contains(refusal(chosen + ", difficulty: {score: 30}"), "needs a 'pass_rate'"));
  CHECK(contains(refusal(chosen + ", difficulty: {pass_rate: 0.5}, time_limit: 60"),
                 "cannot be used together"));
  CHECK(contains(refusal("time_limit: auto"), "under 'rules'"));
  CHECK(contains(error_of([&] { only_layout(clock_spec(chosen + ", difficulty: {pass_rate: 0.5}")); }),
                 "only `generate` chooses"));
}

TEST_CASE("tune turns a link level's clock, and changes nothing else") {
  const std::string keys = GENERATE("reshuffles: unlimited", "reshuffles: 3, time_limit: 900");
  const Board board = make_level(clock_spec("plays: 20, rules: {" + keys + "}"), {}).level.board;
  const Tuning tuning = tune(board, 0.4, {}, 1, {});
  REQUIRE(tuning.change.decision.verdict == Verdict::solvable);
  CHECK(digest(tuning.change.board) == digest(board));
  CHECK(contains(tuning.change.rule_change, "time limit"));
  CHECK(std::abs(crowd_on(tuning.change.board, {}, 99).share.value - 0.4) < 0.05);

  // The game's own clock leaves no limit that would do.
  const Tuning cut_short = tune(board, 0.9, {.time_limit = 1.0 * limit_of(tuning.change.board)}, 1, {});
  CHECK(cut_short.change.decision.verdict != Verdict::solvable);
  CHECK(contains(cut_short.change.decision.reason, "with a time limit of"));
}

TEST_CASE("a game counts its reshuffles, and undo gives them back") {
  const std::string grid = "[C C A B, . . B A]";
  Game game(link_with("reshuffles: 2", grid));
  REQUIRE_FALSE(game.play("0,0-0,1"));
  CHECK(game.reshuffle(1, {}).verdict == Verdict::solvable);
  CHECK(game.reshuffle(2, {}).verdict == Verdict::solvable);
  const std::string last = digest(game.board());
  CHECK(game.reshuffle(3, {}).reason == "no reshuffle is left");
  CHECK(digest(game.board()) == last);
  CHECK(game.undo());
  CHECK(game.reshuffles_left() == 2);
  CHECK_FALSE(Game(link_with("reshuffles: unlimited", grid)).reshuffles_left());
  CHECK_FALSE(Game(link_with("", grid)).reshuffles_left());

  PlaySession spare(link_with("reshuffles: 2", grid), {}, [] {});
  CHECK(contains(spare.board(false), "reshuffles 2"));
  CHECK(spare.verdict(true) == "No win is possible from here without a reshuffle.");
  spare.enter("0,0-0,1", true);
  CHECK(spare.message().ends_with("Reshuffles left: 1."));

  PlaySession strict(link_with("time_limit: 60", grid), {}, [] {});
  strict.enter("0,0-0,1", true);
  CHECK(strict.message().starts_with("You have lost"));
  CHECK(strict.verdict(true) == "No win is possible from here.");
}

}  // namespace tileproof
