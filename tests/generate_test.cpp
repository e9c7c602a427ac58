#include <fmt/format.h>

#include <map>

#include "check/replay.hpp"
#include "gen/deal.hpp"
#include "gen/layout.hpp"
#include "gen/maker.hpp"
#include "tests/catch.hpp"
#include "tests/support.hpp"

using namespace tileproof;

namespace {

Level undealt(const std::string& yaml, int number = 1) {
  const Spec spec = spec_from(yaml);
  require_feasible(spec);
  Random random{static_cast<std::uint64_t>(number)};
  return lay_out(spec.chapter_of(number).at(number), number, {}, random);
}

std::map<std::string, int> counts(const std::vector<KindCount>& deck) {
  std::map<std::string, int> result;
  for (const KindCount& entry : deck) result[entry.kind] = entry.count;
  return result;
}

}  // namespace

TEST_CASE("a spec that cannot be met says why, and what would do") {
  const auto [text, message] = GENERATE(table<std::string, std::string>({
      {"stack, deck: 5, layout: {tiles: 100, layers: 5}",
       "100 tiles cannot be cleared 3 at a time; 99 or 102 would do"},
      {"stack, deck: 12, layout: {tiles: 30, layers: 5}", "use at most 10 kinds"},
      {"stack, deck: 5, layout: {tiles: 300, layers: 2}", "which hold at most 152"},
      {"stack, deck: 1, layout: {tiles: 3, layers: 5}", "use at most 3 layers"},
      {"stack, deck: 1, layout: {tiles: 30, layers: 1, piles: 2}", "do not fit"},
      {"stack, deck: 1, layout: {tiles: 30, layers: 2, shapes: [hart]}", "did you mean 'heart'?"},
      {"stack, deck: 1, rules: {tray: 2}, layout: {rows: [3]}", "use a tray of 3 or more"},
      {"stack, deck: {A: 4, B: 2}, layout: {rows: [6]}",
       "4 tiles of 'A' cannot be cleared 3 at a time; 3 or 6 would do"},
      {"stack, deck: {A: 3}, layout: {rows: [6]}", "the deck holds 3 tiles, but the layout has 6"},
      {"stack, deck: {kinds: 3, from: [a, b]}, layout: {rows: [9]}", "3 kinds cannot be drawn from 2 names"},
      {"stack, deck: {kind: 3}, layout: {rows: [9]}", "did you mean 'kinds'?"},
      {"stack, deck: [a, a], layout: {rows: [9]}", "'a' is repeated"},
      {"stack, layout: {rows: [9]}", "needs a 'deck'"},
      {"stack, name: ../up, deck: 1, layout: {rows: [3]}", "cannot be part of a file name"},
      {"stack, deck: 1, layout: {rows: [3]}, difficulty: {win_rate: [40, 50]}", "a percentage such as 40%"},
      {"stack, deck: 1, layout: {rows: [3]}, difficulty: {boosted_win_rate: 0.5}", "needs 'boosters'"},
      {"stack, deck: 1, layout: {rows: [3]}, time_limit: 60", "not played against the clock"},
      {"link, deck: 2, layout: {width: 3, height: 3}", "8 or 10 would do"},
      {"link, deck: [red apple], layout: {width: 2, height: 1}", "has a space"},
      {"link, deck: 1, layout: {width: 2, height: 1}, difficulty: {player: greedy, win_rate: 1}", "for link"},
  }));
  const std::string error = error_of([&rest = text] { undealt("{game: " + rest + "}"); });
  INFO(error);
  CHECK(contains(error, message));
}

TEST_CASE("decks are dealt evenly, or by their counts") {
  const auto deck = [](const std::string& yaml) {
    return counts(undealt("{game: stack, layout: {rows: [15]}, deck: " + yaml + "}").deck);
  };
  const std::map<std::string, int> expected{{"a", 9}, {"b", 6}};
  for (const char* yaml : {"[a, b]", "{kinds: [a, b]}", "{a: 9, b: 6}", "[{a: 9}, {b: 6}]",
                           "[{kind: a, count: 9}, {kind: b, count: 6}]"}) {
    CHECK(deck(yaml) == expected);
  }
  CHECK(deck("{kinds: 3}") == std::map<std::string, int>{{"1", 6}, {"2", 6}, {"3", 3}});
  CHECK(deck("{kinds: 2, from: [a, b, c, d]}").size() == 2);
}

TEST_CASE("a layout's own kinds stay, and count towards the deck") {
  const Spec spec = spec_from(
      "{game: link, plays: 1, deck: 3, layout: {file: '{game: link, grid: [\"X ? ? ?\", \"? ? ? ?\"]}'}}");
  const Made made = make_level(spec, {1});
  CHECK(tile_kinds(made.level.board)[0] == "X");
  CHECK(counts(KindIndex(tile_kinds(made.level.board)).kinds) ==
        std::map<std::string, int>{{"X", 4}, {"1", 2}, {"2", 2}});
}

TEST_CASE("in rows, a tile is covered by the two above it") {
  const auto above =
      covered_by(std::get<StackBoard>(undealt("{game: stack, deck: 9, layout: {rows: [8, 9, 10]}}").board));
  CHECK(above[0] == std::vector{8, 9});
  CHECK(above[16] == std::vector{25, 26});
  CHECK(above[17].empty());
}

TEST_CASE("a deal in order is won by its own moves, and sets few twins side by side") {
  for (const std::string_view gravity : gravity_names) {
    Level layout = undealt(fmt::format(
        "{{game: link, rules: {{gravity: {}}}, deck: 72, layout: {{width: 18, height: 8}}}}", gravity));
    Board& board = layout.board;
    Random random{1};
    const Dealt dealt = deal_in_order(board, layout.deck, random).value();
    set_tile_kinds(board, dealt.kinds);
    CHECK(replay(board, dealt.moves).outcome == Outcome::won);
    int twins = 0;
    for (int i = 0; i + 18 < 144; ++i)
      twins += dealt.kinds[i] == dealt.kinds[i + 1] || dealt.kinds[i] == dealt.kinds[i + 18] ? 1 : 0;
    CHECK(twins <= 3);
  }
  CHECK(make_level(
            spec_from("{game: stack, plays: 1, rules: {tray: 3}, deck: 20, layout: {tiles: 90, layers: 9}}"),
            {1})
            .shortfall.empty());
}

TEST_CASE("curves go by level number, and chapters build on each other") {
  const Spec spec = spec_from(R"(
game: stack
rules: {tray: 8}
deck: 3
layout: {rows: [12]}
difficulty:
  win_rate: {curve: [{level: 1, value: 0.9}, {level: 11, value: 40%}], spikes: {every: 5, by: 0.2}, rests: {every: 5, from: 6, by: 0.1}}
chapters: [{from: 3, rules: {match: 4}}, {from: 30, deck: 2}])");
  const auto middle = [&](int level) {
    return std::lround(50 * (spec.chapters[0].aim->at(level).low + spec.chapters[0].aim->at(level).high));
  };
  CHECK(std::vector{middle(1), middle(3), middle(5), middle(6), middle(99)} ==
        std::vector<long>{90, 80, 50, 75, 40});
  CHECK(describe_rules(spec.chapter_of(2).rules()) == "tray 8, match 3");
  CHECK(describe_rules(spec.chapter_of(30).rules()) == "tray 8, match 4");
  CHECK(spec.chapter_of(29).deck.kinds.min == 3);
}

TEST_CASE("a target out of reach is said so, with the nearest miss") {
  const Made made = make_level(spec_from("{game: stack, deck: 2, layout: {rows: [6]}, difficulty: {win_rate: "
                                         "[0.1, 0.2]}, budget: {plays: 5000}}"),
                               {1});
  CHECK(made.shortfall.starts_with("greedy win rate 100.0%, where 10% to 20% is asked for; widen the band"));
  CHECK(made.level.solution.has_value());
}
