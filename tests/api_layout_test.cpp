#include <algorithm>
#include <set>
#include <tileproof/tileproof.hpp>

#include "formats/dealer.hpp"
#include "formats/json.hpp"
#include "model/dealing.hpp"
#include "tests/catch.hpp"
#include "tests/support.hpp"

namespace tileproof {
namespace {

// Of its six deals, the two with the pairs crossed are dead.
const std::string square_layout = "game: link\ndeck: [A, B]\ngrid: ['? ?', '? ?']\n";

std::vector<std::string> kinds_in(const api::Level& level) {
  return tile_kinds(level_from(level.export_as("yaml")).board);
}

double number_in(const Tree& tree, const char* key) { return std::stod(tree.find(key)->text); }

}  // namespace

TEST_CASE("the library deals a layout as the tool does, and leaves it blank") {
  const api::Layout layout = api::Layout::parse(square_layout);
  std::set<std::vector<std::string>> deals;
  for (std::uint64_t random = 0; random < 60; ++random) {
    const std::string seed = layout.pick_seed(random);
    const std::vector<std::string> kinds = kinds_in(layout.deal(seed));
    const DealSeed numbers = as_deal_seed(Tree::of(seed));
    CHECK(kinds == tile_kinds(dealt_board(level_from(square_layout), numbers)));
    deals.insert(kinds);
  }
  CHECK(deals.size() == 6);
  CHECK(contains(layout.export_as(), "? ?"));
}

TEST_CASE("a layout that lists seeds gives only those") {
  const api::Layout layout = api::Layout::parse(square_layout + "deal_seeds: ['1,2,3,4', '5,6,7,8']");
  std::set<std::string> seeds;
  for (std::uint64_t random = 0; random < 20; ++random) seeds.insert(layout.pick_seed(random));
  CHECK(seeds == std::set<std::string>{"1,2,3,4", "5,6,7,8"});
}

TEST_CASE("the library surveys a layout") {
  const Tree survey = read_json(api::Layout::parse(square_layout).survey(600).text);
  CHECK(number_in(survey, "solvable") + number_in(survey, "unsolvable") == 600);
  CHECK(number_in(survey, "unsolvable") == Approx(200).margin(45));
  CHECK(number_in(*survey.find("pass_rate"), "value") == Approx(2.0 / 3).margin(0.08));
}

TEST_CASE("a layout that cannot be dealt, and a bad seed, are errors") {
  CHECK_THROWS_AS(api::Layout::parse("game: link\ndeck: {A: 4}\ngrid: ['? ?']"), api::Error);
  CHECK_THROWS_AS(api::Layout::parse(square_layout).deal("1,2,3"), api::Error);
  CHECK_THROWS_AS(api::Layout::parse(square_layout).survey(-1), api::Error);
  CHECK_THROWS_AS(api::Layout::load("no such file"), api::Error);
  CHECK(tileproof_layout_pick_seed(nullptr, 1) == TILEPROOF_ERROR);
}

TEST_CASE("the library repairs a level, or leaves it as it was") {
  api::Level crossed = api::Level::parse("game: link\ngrid: [A B, B A]");
  CHECK_FALSE(crossed.repair().text.empty());
  CHECK(crossed.verify());

  api::Level walled = api::Level::parse("game: link\nrules: {outside: false}\ngrid: ['A # A']");
  const std::string before = walled.export_as();
  CHECK_FALSE(walled.repair());
  CHECK(walled.export_as() == before);
}

TEST_CASE("the library tunes a level to a pass rate, with the same tiles") {
  const std::string layer = "  - grid: ['? ? ? ?', '? ? ? ?', '? ? ? ?']\n";
  api::Level level =
      api::Layout::parse("game: stack\ndeck: {kinds: 8}\nlayers:\n" + layer + layer + layer + layer)
          .deal("1,2,3,4");
  const std::vector<std::string> before = kinds_in(level);
  CHECK_THROWS_AS(level.tune(60), api::Error);
  for (const double wanted : {0.5, 0.8}) {
    REQUIRE(level.tune(wanted));
    CHECK(level.verify());
    REQUIRE(level.rate(0, 99));
    CHECK(level.pass_rate() == Approx(wanted).margin(0.1));
    CHECK(std::ranges::is_permutation(kinds_in(level), before));
  }
}

}  // namespace tileproof
