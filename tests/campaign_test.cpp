#include <fmt/format.h>

#include <set>

#include "difficulty/fresh_deals.hpp"
#include "difficulty/pass_rate.hpp"
#include "gen/layout.hpp"
#include "gen/maker.hpp"
#include "gen/reach.hpp"
#include "model/dealing.hpp"
#include "solver/solve.hpp"
#include "tests/catch.hpp"
#include "tests/support.hpp"

using namespace tileproof;

namespace {

Spec feasible_spec(const std::string& keys) {
  Spec spec = spec_from("{game: " + keys + "}");
  require_feasible(spec);
  return spec;
}

Level layout_at(const Spec& spec, int level, double way = 0) {
  Random random{static_cast<std::uint64_t>(level)};
  return lay_out(spec.chapter_of(level).at(level), level, {way, way, way, way}, random);
}

int tiles_in(const Level& level) { return static_cast<int>(tile_kinds(level.board).size()); }

int layers_in(const Level& level) {
  std::set<int> layers;
  for (const StackTile& tile : std::get<StackBoard>(level.board).tiles) layers.insert(tile.layer);
  return static_cast<int>(layers.size());
}

double fresh_pass_rate(const Level& level) {
  return measure_pass_rate(*make_level_simulator(level), {}, 1000, 99).share.value;
}

}  // namespace

TEST_CASE("a campaign that cannot be made is refused, with the level at fault") {
  const auto [keys, message] = GENERATE(table<std::string, std::string>({
      {"stack, deck: {kinds: {curve: {1: 2, 9: 10}}}, layout: {tiles: 18}",
       "use at most 6 kinds or a larger layout (at level 6)"},
      {"stack, deck: 2, layout: {tiles: 18}, rules: {tray: [7, 7, 0]}",
       "'tray' must be a whole number from 1 to 100, not '0' (at level 3)"},
      {"stack, deck: 2, layout: {tiles: {in_turn: [18, 20]}}", "18 or 21 would do (at level 2)"},
      {"stack, deck: 2, layout: {tiles: [54, 108]}", "a range written as {min: ..., max: ...}"},
      {"stack, deck: 2, layout: {tiles: {min: 55, max: 56}}", "54 or 57 would do"},
      {"stack, deck: 2, layout: {tiles: {min: 60, max: 30}}", "'max' must be a whole number from 60"},
      {"stack, deck: {kinds: {min: 5}}, layout: {tiles: 60}", "'max' is missing"},
      {"stack, deck: {kinds: {min: 9, max: 12}}, layout: {tiles: {min: 6, max: 24}}", "use at most 8 kinds"},
      {"stack, deck: {kinds: {min: 2, max: 4}, from: [a, b, c]}, layout: {tiles: 60}",
       "4 kinds cannot be drawn"},
      {"stack, deck: {kinds: 3, introduce: {start: 1, every: 2}}, layout: {tiles: 60}",
       "needs the kinds' names"},
      {"stack, deck: 2, layout: {tiles: {curve: {1: 6, 01: 9}}}", "has level 1 twice"},
      {"stack, deck: 2, layout: {tiles: {curve: {1: 6}, spikes: {every: 2, by: 3, mark: x}}}",
       "only the curve under 'difficulty'"},
      {"stack, deck: 2, layout: {file: {in_turn: [a, b]}}", "list them under 'files'"},
      {"stack, deck: 2, layout: {tiles: 18}, deal_seeds: 5", "'deal_seeds' needs 'ship: layouts'"},
      {"link, deck: 9, layout: {width: 4, height: 4, shapes: [rectangle, ring]}",
       "(in the rectangle of 4 by 4)"},
      {"link, count: 2, deck: 2, layout: {width: 2, height: 2}, rules: {gravity: [none, down, dwn]}",
       "'dwn'"},
      {"stack, deck: {in_turn: [2, 3]}, layout: {tiles: 18}", "'deck' as a whole can change only"},
      {"stack, deck: 2, layout: {tiles: {1: 30, 10: 60}}", "a curve as {curve:"},
      {"stack, deck: 2, layout: {tiles: 6}, difficulty: {pass_rate: {min: 0, max: 1}}", "[from, to]"},
      {"edge, deck: {tiles: 5}, ship: layouts", "cannot be shipped as layouts"},
      {"edge, deck: {tiles: 5}, dealer: shuffle", "edge has no 'dealer'"},
  }));
  const std::string error = error_of([&rest = keys] { feasible_spec(rest); });
  INFO(error);
  CHECK(contains(error, message));
}

TEST_CASE("tiles, layers, kinds and the window follow their curves") {
  const Spec spec = feasible_spec(
      "stack, count: 30, deck: {kinds: {curve: {1: 2, 11: 7}}}, dealer: {window: {curve: {1: 1, 11: 21}}}, "
      "layout: {tiles: {curve: {11: 61, 1: 21}, spikes: {every: 10, by: 12}}, layers: {in_turn: [3, 4]}}");
  const auto figures = [&](int level) {
    const Level layout = layout_at(spec, level);
    return std::vector{tiles_in(layout), layers_in(layout), static_cast<int>(layout.deck.size()),
                       layout.window};
  };
  CHECK(figures(1) == std::vector{21, 3, 2, 1});
  CHECK(figures(3) == std::vector{30, 3, 3, 5});  // 29 tiles go to the nearest whole triple
  CHECK(figures(20) == std::vector{72, 4, 7, 21});
  CHECK(figures(21) == std::vector{60, 3, 7, 21});
}

TEST_CASE("a range is used to both its ends, and gives way to what must fit") {
  const Spec spec = feasible_spec(
      "stack, deck: {kinds: {min: 4, max: 40}}, layout: {tiles: {min: 5, max: 91}, layers: {min: 2, max: "
      "9}}");
  const Level least = layout_at(spec, 1, 0);
  const Level most = layout_at(spec, 1, 1);
  CHECK(std::tuple(tiles_in(least), layers_in(least), least.deck.size()) == std::tuple(12, 2, 4U));
  CHECK(std::tuple(tiles_in(most), layers_in(most), most.deck.size()) == std::tuple(90, 9, 30U));
  const std::string layout = ", layout: {tiles: {min: 12, max: 90}";
  CHECK(tiles_in(layout_at(feasible_spec("stack, deck: 2" + layout + ", layers: 14}"), 1)) == 15);
  CHECK(tiles_in(layout_at(feasible_spec("stack, deck: {a: 30, b: 6}" + layout + "}"), 1)) == 36);
}

TEST_CASE("rules are taken in turn, on layouts from files too, until a chapter changes them") {
  const Spec spec = feasible_spec(
      "link, deck: 2, layout: {file: '{game: link, grid: [\"? ? ? ?\"]}'}, rules: {gravity: [none, down, "
      "up]}, "
      "chapters: [{from: 5, rules: {turns: 1}}, {from: 7, rules: {gravity: [left, right]}}, "
      "{from: 9, rules: {gravity: down}}]");
  std::string gravities;
  for (int level = 1; level <= 10; ++level)
    gravities += name_of(std::get<LinkBoard>(layout_at(spec, level).board).rules.gravity).front();
  CHECK(gravities == "ndundulrdd");
  CHECK(std::get<LinkBoard>(layout_at(spec, 8).board).rules.turns == 1);
}

TEST_CASE("a game with a goal follows curves too") {
  const Spec spec = feasible_spec(
      "match3, deck: 4, layout: {width: 5, height: 5}, rules: {moves: {curve: {1: 20, 11: 10}}}, "
      "goal: {score: {curve: {1: 30, 3: 50}}}");
  const auto board = std::get<Match3Board>(layout_at(spec, 2).board);
  CHECK(std::pair(board.rules.moves, board.goal.score) == std::pair(19, 40));
}

TEST_CASE("a kind may still be called curve") {
  const Spec spec = feasible_spec("stack, deck: {kinds: {curve: 3, in_turn: 6}}, layout: {rows: [9]}");
  CHECK(spread_out(layout_at(spec, 1).deck).back() == "in_turn");
}

TEST_CASE("a saw-tooth climbs through each run of levels, and marks the last") {
  const Aim aim = *feasible_spec(
                       "stack, deck: 2, layout: {rows: [6]}, difficulty: {pass_rate: "
                       "{curve: {1: 50%}, saw: {every: 3, from: 2, by: 20%, mark: hard}}}")
                       .chapters[0]
                       .aim;
  std::string levels;
  for (int level = 1; level <= 5; ++level)
    levels += fmt::format("{:.0f}{} ", 100 * aim.at(level).middle(), aim.curve.mark_at(level));
  CHECK(levels == "50 60 50 40hard 60 ");
}

TEST_CASE("kinds are introduced one by one, each in the level that brings it") {
  const Spec spec = feasible_spec(
      "stack, deck: {kinds: 3, from: [a, b, c, d, e, f], introduce: {start: 2, every: 3}}, layout: {rows: "
      "[9]}");
  for (int level = 1; level <= 20; ++level) {
    std::set<std::string> names;
    for (const KindCount& entry : layout_at(spec, level).deck) names.insert(entry.kind);
    const std::string newest(1, static_cast<char>('b' + std::min(4, (level - 1) / 3)));
    CHECK(names.size() == (level < 4 ? 2 : 3));
    CHECK(*names.rbegin() <= newest);
    if (level % 3 == 1 && level <= 13) CHECK(names.contains(newest));
  }
}

TEST_CASE("a chapter introduces its own kinds from its first level") {
  const Spec spec = feasible_spec(
      "stack, deck: 3, layout: {rows: [9]}, chapters: [{from: 5, deck: {kinds: 3, from: [a, b, c], "
      "introduce: "
      "{start: 1, every: 2}}}, {from: 7, rules: {tray: 6}}]");
  std::string kinds;
  for (int level = 4; level <= 10; ++level) kinds += std::to_string(layout_at(spec, level).deck.size());
  CHECK(kinds == "3112233");
}

TEST_CASE("link's shapes are mirrored and hold whole pairs, at any size") {
  for (const std::string_view shape : outline_names) {
    const Spec spec = feasible_spec(
        fmt::format("link, count: 40, deck: 2, layout: {{shapes: {}, width: {{in_turn: [4, 5, 8, 9, 14]}}, "
                    "height: {{curve: {{1: 4, 40: 11}}}}}}",
                    shape));
    for (int level = 1; level <= 40; ++level) {
      const auto board = std::get<LinkBoard>(layout_at(spec, level).board);
      const std::vector<Cell> cells = tile_cells(board);
      REQUIRE(cells.size() % 2 == 0);
      REQUIRE(5 * std::ssize(cells) >= 2 * board.width * board.height);
      REQUIRE(std::ranges::all_of(
          cells, [&](Cell c) { return board.at({c.row, board.width - 1 - c.col}).empty(); }));
    }
  }
}

TEST_CASE("a target is reached by the board and fair shuffles where the spec allows, and else by swaps") {
  const auto aimed = [](const std::string& kinds, double rate) {
    return feasible_spec(
        fmt::format("stack, deck: {{kinds: {}}}, layout: {{tiles: 60}}, difficulty: {{pass_rate: [{}, {}]}}",
                    kinds, rate - 0.06, rate + 0.06));
  };
  const auto kinds_of = [](const Made& made) { return KindIndex(tile_kinds(made.level.board)).kinds.size(); };
  const Made easy = make_level(aimed("{min: 3, max: 18}", 0.85), {1});
  const Made hard = make_level(aimed("{min: 3, max: 18}", 0.25), {1});
  const Made pushed = make_level(aimed("18", 0.85), {1});
  CHECK(kinds_of(easy) < kinds_of(hard));
  for (const Made& made : {easy, hard, pushed}) {
    CHECK(made.shortfall.empty());
    CHECK(made.target->miss(fresh_pass_rate(made.level)) < 0.03);
  }
  for (const Made& made : {easy, hard}) {
    CHECK(made.difficulty.push.value().by == Push::Means::shuffles);
    CHECK(made.target->miss(made.difficulty.push->fair) < 0.1);
  }
  CHECK(pushed.difficulty.push.value().by != Push::Means::shuffles);
  CHECK(pushed.difficulty.push->fair < 0.3);
}

TEST_CASE("a chapter out of fair reach is named, with kinds that would reach it") {
  const auto warnings_for = [](const std::string& kinds) {
    return unreachable_targets(
        feasible_spec("stack, count: 1, layout: {tiles: 60}, difficulty: {pass_rate: 70%}, deck: {kinds: " +
                      kinds + "}"),
        1);
  };
  for (const char* kinds : {"3", "19"}) {
    const Warnings warnings = warnings_for(kinds);
    REQUIRE(warnings.size() == 1);
    const std::string& cause = warnings[0].cause;
    CHECK(cause.starts_with("level 1 cannot be reached fairly"));
    REQUIRE(cause.ends_with(" kinds would reach it"));
    CHECK(warnings_for(std::to_string(std::stoi(cause.substr(cause.rfind("; ") + 2)))).empty());
  }
  CHECK(warnings_for("{min: 3, max: 19}").empty());
}

TEST_CASE("the warning follows the generator's own search, and the spec's curves") {
  const auto cause_for = [](const std::string& keys) {
    const Warnings warnings = unreachable_targets(feasible_spec(keys + ", ship: layouts"), 1);
    return warnings.empty() ? "" : warnings[0].cause;
  };
  // The hardest of these boards is not the largest.
  CHECK(
      cause_for("link, count: 1, deck: {kinds: {min: 4, max: 14}}, layout: {width: {min: 4, max: 8}, height: "
                "{min: 4, max: 6}}, difficulty: {pass_rate: 50%}")
          .empty());
  CHECK(
      cause_for("stack, count: 3, deck: {kinds: {curve: {1: 5}, spikes: {every: 3, by: 14}}}, layout: {rows: "
                "[10, 10, 10, 10, 10, 10]}, difficulty: {pass_rate: [0.8, 1]}")
          .starts_with("level 3 cannot"));
  CHECK(contains(
      cause_for("stack, count: 1, deck: {kinds: {min: 2, max: 12}, from: [a, b, c, d, e, f, g, h, i, j, "
                "k, l], introduce: {start: 3, every: 5}}, layout: {rows: [6, 6, 6, 6, 6, 6]}, "
                "difficulty: {pass_rate: [0.4, 0.7]}"),
      "but 'introduce' has not"));
}

TEST_CASE("a shipped layout holds its target over shuffles, and so do its seeds") {
  const Spec spec = feasible_spec(
      GENERATE(as<std::string>(), "stack, deck: {kinds: {min: 4, max: 14}}, layout: {tiles: 48}",
               "stack, deck: 16, dealer: {window: {min: 2, max: 30}}, layout: {tiles: 48}",
               "link, rules: {outside: false}, deck: {kinds: {min: 2, max: 12}}, layout: {width: 6, height: "
               "4, shapes: octagon}") +
      ", plays: 400, ship: layouts, deal_seeds: 3, difficulty: {pass_rate: [0.5, 0.7]}");
  const Made made = make_level(spec, {1});
  REQUIRE_THAT(made.shortfall, Catch::Equals(""));
  CHECK(is_layout(made.level));
  CHECK(made.target->miss(fresh_pass_rate(made.level)) < 0.03);
  REQUIRE(made.level.deal_seeds.size() == 3);
  for (const DealSeed& seed : made.level.deal_seeds) {
    const Level deal{.board = dealt_board(made.level, seed)};
    CHECK(solve(deal.board, {}).verdict == Verdict::solvable);
    CHECK(made.target->miss(fresh_pass_rate(deal)) < 0.1);
  }
}

TEST_CASE("dead deals can be capped") {
  const std::string spec =
      "stack, plays: 20, ship: layouts, rules: {tray: 5}, layout: {rows: [3, 3, 3, 3, 3]}, ";
  const Made open = make_level(feasible_spec(spec + "deck: 5"), {1});
  CHECK(open.shortfall.empty());
  CHECK(open.difficulty.deals.value().dead_share() > 0.3);
  const Made capped = make_level(feasible_spec(spec + "deck: 5, max_dead: 10%"), {1});
  CHECK(contains(capped.shortfall, "deals are dead or undecided, where 'max_dead' allows 10%"));
  const Made eased = make_level(feasible_spec(spec + "deck: {kinds: {min: 2, max: 5}}, max_dead: 10%"), {1});
  CHECK(eased.shortfall.empty());
  CHECK(eased.difficulty.deals.value().dead_share() <= 0.1);
}
