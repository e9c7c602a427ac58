#include <algorithm>
#include <map>
#include <set>

#include "check/proof.hpp"
#include "check/replay.hpp"
#include "gen/deal.hpp"
#include "gen/layout.hpp"
#include "gen/maker.hpp"
#include "tests/catch.hpp"
#include "tests/support.hpp"

using namespace tileproof;

namespace {

Level layout_with_blockers(const Spec& spec, int level, double way = 0) {
  Random random{static_cast<std::uint64_t>(level)};
  return lay_out(spec.chapter_at(level), level, {way, way, way, way}, random);
}

std::map<std::string, int> blocker_counts(const Level& layout) {
  std::map<std::string, int> counts;
  visit_group_board(
      [&](const auto& board) {
        for (const auto& blocker : blockers_of(board)) ++counts[std::string(blocker.sort)];
      },
      layout.board);
  return counts;
}

}  // namespace

TEST_CASE("blockers come in from their levels, each alone and few at first") {
  const Spec spec = spec_from(R"(
game: stack
count: 30
deck: {kinds: 6}
layout: {tiles: 72}
difficulty: {pass_rate: {curve: {1: 60%, 30: 60%}, spikes: {every: 10, by: 20%, mark: hard}}}
blockers:
  glue: {from: 4, count: 4}
  ice: {from: 10, count: {min: 2, max: 6}, hits: 2}
  bombs: {curve: {19: 0, 20: 2, 30: 4}}
)");
  using Counts = std::map<std::string, int>;
  CHECK(blocker_counts(layout_with_blockers(spec, 3)).empty());
  CHECK(blocker_counts(layout_with_blockers(spec, 4)) == Counts{{"its ties", 2}});
  CHECK(blocker_counts(layout_with_blockers(spec, 5)) == Counts{{"its ties", 4}});
  CHECK(blocker_counts(layout_with_blockers(spec, 10, 1)) == Counts{{"its locks", 2}});
  CHECK(blocker_counts(layout_with_blockers(spec, 11, 1)) == Counts{{"its locks", 6}, {"its ties", 4}});
  CHECK(blocker_counts(layout_with_blockers(spec, 20)) == Counts{{"its fuses", 2}});
  CHECK(blocker_counts(layout_with_blockers(spec, 30)) ==
        Counts{{"its fuses", 4}, {"its locks", 2}, {"its ties", 4}});
  CHECK(spec.chapter_at(10).aim->at(10).middle() == Approx(0.75));
  CHECK(spec.chapter_at(11).aim->at(11).middle() == Approx(0.6));
  CHECK(spec.chapter_at(30).aim->at(30).middle() == Approx(0.4));
}

TEST_CASE("stack's blockers lie as symmetrically as their layout, and can all work") {
  const Spec spec = spec_from(
      "{game: stack, count: 40, deck: 6, layout: {tiles: 96, symmetry: mirror},"
      " blockers: {ice: 2, crates: 2, bushes: 2, chains: 2, bombs: 2, glue: 2}}");
  for (int level = 2; level <= spec.count; ++level) {
    INFO("level " << level);
    Level layout = layout_with_blockers(spec, level);
    const StackBoard& board = std::get<StackBoard>(layout.board);
    REQUIRE(!flaw_in_every_game(board));
    const auto [left, right] = std::ranges::minmax(board.tiles, {}, &StackTile::x);
    std::multiset<std::tuple<double, double, int, std::string_view>> places;
    std::multiset<std::tuple<double, double, int, std::string_view>> images;
    for (const auto& blocker : blockers_of(board)) {
      for (const int index : blocker.tiles) {
        const StackTile& tile = board.tiles[index];
        places.emplace(tile.x, tile.y, tile.layer, blocker.sort);
        images.emplace(left.x + right.x - tile.x, tile.y, tile.layer, blocker.sort);
      }
    }
    REQUIRE(places.size() == 14);
    REQUIRE(places == images);
    Random random{0};
    const Dealt dealt = deal_in_order(layout.board, layout.deck, random).value();
    set_tile_kinds(layout.board, dealt.kinds);
    REQUIRE(replay(layout.board, dealt.moves).outcome == Outcome::won);
  }
}

TEST_CASE("link's ice, stones and zones are symmetric, and stones leave whole pairs") {
  const Spec spec = spec_from(
      "{game: link, count: 12, deck: 8, layout: {width: 11, height: 6},"
      " blockers: {ice: 4, stones: 3, zones: {in_turn: [1, 2, 3, 4]}}}");
  for (int level = 2; level <= spec.count; ++level) {
    INFO("level " << level);
    const Level layout = layout_with_blockers(spec, level);
    const auto& board = std::get<LinkBoard>(layout.board);
    REQUIRE(std::tuple(board.frozen.size(), board.stones.size(), total_tiles(layout.deck)) ==
            std::tuple(4U, 4U, 62));
    REQUIRE(std::ssize(board.zones) == 1 + (level - 1) % 4);
    for (const Cell cell : board.frozen) REQUIRE(board.is_frozen({cell.row, 10 - cell.col}));
    for (const Cell cell : board.stones) REQUIRE(board.is_stone({cell.row, 10 - cell.col}));
    for (const Zone& zone : board.zones)
      REQUIRE(std::ranges::count(board.zones, 10 - zone.left, &Zone::right) == 1);
  }
}

TEST_CASE("a level that introduces a blocker is marked, proved and priced") {
  const Spec spec = spec_from(
      "{game: stack, plays: 100, deck: 5, layout: {tiles: 45}, blockers: {bushes: {from: 2, count: 4}}}");
  const Made made = make_level(spec, {2});
  CHECK(made.shortfall.empty());
  CHECK(made.level.mark == "new bushes");
  CHECK(replay(made.level.board, made.level.solution.value()).outcome == Outcome::won);
  CHECK(made.difficulty.unblocked.has_value());
  CHECK(!make_level(spec, {1}).difficulty.unblocked);
  CHECK(make_level(spec, {3}).level.mark.empty());
}

TEST_CASE("blockers that a spec cannot have are refused before the work") {
  const auto error_with = [](const std::string& keys) {
    return error_of([&] { require_feasible(spec_from("{deck: 3, " + keys + "}")); });
  };
  CHECK_THAT(error_with("game: stack, layout: {rows: [9]}, blockers: {glue: {from: 3, count: 5}}"),
             Catch::Contains("the layout of level 4 has room for only 4 of the 5 'glue'"));
  CHECK_THAT(error_with("game: stack, layout: {rows: [9]}, blockers: {bushes: {count: 1, hits: 3}}"),
             Catch::Contains("room for none"));
  CHECK_THAT(error_with("game: stack, layout: {rows: [9]}, blockers: {stones: 2}"),
             Catch::Contains("unknown key 'stones'"));
  CHECK_THAT(error_with("game: link, layout: {width: 4, height: 4}, blockers: {zones: 3}"),
             Catch::Contains("only 2 of the 3 'zones'"));
  const Spec counted =
      spec_from("{game: link, deck: {a: 8, b: 8}, layout: {width: 4, height: 4}, blockers: {stones: 2}}");
  CHECK_THAT(error_of([&] { require_feasible(counted); }),
             Catch::Contains("once blockers have taken the place of some"));
  CHECK_THAT(error_with("game: match3, rules: {moves: 5}, goal: {score: 9}, layout: {width: 5, height: 5}, "
                        "blockers: {ice: 2}"),
             Catch::Contains("a spec for match3 has no 'blockers'"));
}
