#include "gen/stack/design.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "formats/stack/house_style.hpp"
#include "model/stack/house_style.hpp"
#include "model/stack/proportions.hpp"
#include "tests/catch.hpp"
#include "tests/support.hpp"

using namespace tileproof;

namespace {

StackBoard designed_board(const StackDesign& design, std::uint64_t seed) {
  require_designable(design, {});
  Random random{seed};
  return design_layout(design, {}, seed, random);
}

bool is_within_share(double value, double expected, double share = 1e-9) {
  return std::abs(value - expected) <= share * expected;
}

// Of a board whose tiles are 8 by 8.
std::vector<Berth> berths_on(const StackBoard& board) {
  std::vector<Berth> berths;
  berths.reserve(board.tiles.size());
  for (const StackTile& tile : board.tiles) {
    berths.push_back({static_cast<int>(tile.x), static_cast<int>(tile.y), tile.layer});
  }
  std::ranges::sort(berths);
  return berths;
}

// The first way in which the board is not what the design asks for, or nothing.
std::string breach_of_design(const StackBoard& board, const StackDesign& design) {
  if (std::ssize(board.tiles) != design.tiles) return "the number of tiles";
  const int grid = design.like.value_or(HouseStyle{}).grid;
  std::map<int, std::vector<const StackTile*>> layers;
  for (const StackTile& tile : board.tiles) {
    const double x = tile.x / board.tile_width;
    const double y = tile.y / board.tile_height;
    if (x < 0 || y < 0 || x > design.width - 1 || y > design.height - 1) return "the screen";
    if (std::abs(std::remainder(x * grid, 1)) + std::abs(std::remainder(y * grid, 1)) > 1e-9)
      return "the grid";
    if (tile.hidden && design.piles.value_or(0) == 0) return "a face-down tile";
    for (const StackTile* other : layers[tile.layer]) {
      if (board.overlap(tile, *other)) return "an overlap in one layer";
    }
    layers[tile.layer].push_back(&tile);
  }
  if (layers.rbegin()->first + 1 != std::ssize(layers)) return "an empty layer";
  return design.layers > 0 && std::ssize(layers) != design.layers ? "the number of layers" : "";
}

StackDesign arbitrary_design(Random& random) {
  StackDesign design{.tiles = random.between(1, 120),
                     .layers = random.chance(0.4) ? 0 : random.between(1, 14),
                     .width = random.between(1, 10),
                     .height = random.between(1, 11),
                     .symmetry = random.choice<Symmetry>({Symmetry::mirror, Symmetry::both, Symmetry::none})};
  if (random.chance(0.25)) design.towers = random.between(0, 8);
  if (random.chance(0.25)) design.piles = random.between(0, 4);
  if (random.chance(0.3)) {
    design.like = {.tiles = {30, 90},
                   .tile_width = 150,
                   .tile_height = 170,
                   .pitch_x = 150,
                   .pitch_y = 170,
                   .grid = random.between(1, 12)};
  }
  if (random.chance(0.2)) {
    design.shapes = {"ring", "heart"};
  } else if (random.chance(0.2)) {
    design.mask.assign(random.between(1, design.height), std::vector<bool>(design.width, true));
  }
  return design;
}

// Tiles that lie one layer above another and an eighth of a tile off it.
int slid_tiles(const std::vector<Berth>& berths) {
  return static_cast<int>(std::ranges::count_if(berths, [&](const Berth& tile) {
    return std::ranges::any_of(berths, [&](const Berth& lower) {
      return lower.layer + 1 == tile.layer &&
             std::max(std::abs(lower.x - tile.x), std::abs(lower.y - tile.y)) == 1;
    });
  }));
}

}  // namespace

TEST_CASE("every design that passes is met exactly, on any grid") {
  int accepted = 0;
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    Random random{seed};
    const StackDesign design = arbitrary_design(random);
    if (error_of([&] { require_designable(design, {}); }) != "no error") continue;
    ++accepted;
    INFO("seed " << seed);
    REQUIRE(breach_of_design(designed_board(design, seed), design).empty());
  }
  CHECK(accepted > 200);
}

TEST_CASE("composed layouts keep their symmetry, whatever the count") {
  for (int tiles = 3; tiles <= 120; tiles += 3) {
    for (const Symmetry symmetry : {Symmetry::mirror, Symmetry::both}) {
      const auto berths = berths_on(designed_board({.tiles = tiles, .symmetry = symmetry}, tiles));
      const auto has = [&](int x, int y, int layer) {
        return std::ranges::binary_search(berths, Berth{x, y, layer});
      };
      INFO(tiles << " tiles");
      CHECK(std::ranges::all_of(berths, [&](const Berth& tile) {
        return has(56 - tile.x, tile.y, tile.layer) &&
               (symmetry == Symmetry::mirror || has(tile.x, 72 - tile.y, tile.layer));
      }));
    }
  }
}

TEST_CASE("small layouts are compact and centred") {
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    const Extent extent(berths_on(designed_board({.tiles = 6}, seed)));
    CHECK(std::max(extent.width(), extent.height()) <= 4 * whole_tile);
    CHECK(extent.left + extent.right == 56);
    CHECK(std::abs(extent.top + extent.bottom - 72) <= half_tile);
  }
}

TEST_CASE("composed layouts have the proportions of their house, and differ") {
  const double free = GENERATE(1.13, 2.0);
  const StackDesign design{.tiles = 60, .like = HouseStyle{.tiles = {60, 60}, .proportions = {.free = free}}};
  StyleSurvey survey;
  std::set<std::vector<Berth>> layouts;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    const StackBoard board = designed_board(design, seed);
    survey.add(board);
    layouts.insert(berths_on(board));
  }
  CHECK(layouts.size() == 30);
  const Proportions made = survey.style().proportions;
  CHECK(is_within_share(made.free, free, 0.2));
  CHECK(is_within_share(made.showing, Proportions{}.showing, 0.2));
  CHECK(is_within_share(made.filled, Proportions{}.filled, 0.1));
}

TEST_CASE("towers show their height, and side piles that are asked for lie face down") {
  StackDesign design{.tiles = 90, .layers = 6};
  design.shapes = GENERATE(std::vector<std::string>{}, std::vector<std::string>{"diamond"});
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    design.towers = design.piles = 0;
    CHECK(slid_tiles(berths_on(designed_board(design, seed))) == 0);
    design.towers = 4;
    CHECK(slid_tiles(berths_on(designed_board(design, seed))) >= 4 * 2);
    design.towers = 0;
    design.piles = 3;
    const StackBoard board = designed_board(design, seed);
    CHECK(std::ranges::count(board.tiles, true, &StackTile::hidden) == slid_tiles(berths_on(board)));
    CHECK(std::ranges::count_if(board.tiles, [](const StackTile& t) { return t.hidden && t.layer == 0; }) ==
          3);
  }
}

TEST_CASE("proportions count what a player sees") {
  // A pyramid of five, and beside it a fan of four.
  const Proportions seen = proportions_of({{0, 0, 0},
                                           {8, 0, 0},
                                           {0, 8, 0},
                                           {8, 8, 0},
                                           {4, 4, 1},
                                           {24, 0, 0},
                                           {24, 1, 1},
                                           {24, 2, 2},
                                           {24, 3, 3}});
  CHECK(is_within_share(3 * seen.layers, 4));
  CHECK(is_within_share(3 * seen.free, 2));
  CHECK(is_within_share(3 * seen.showing, 4));
  CHECK(is_within_share(3 * seen.area, 4 + 11.0 / 8));
  CHECK(is_within_share(seen.filled, (4 + 11.0 / 8) / 8));
  CHECK(is_within_share(9 * seen.fanned, 3));
}

TEST_CASE("a survey finds the screen, the units and the grid, and a manifest keeps them") {
  const auto [step, grid] = GENERATE(table<double, int>({{0, 1}, {45, 2}, {30, 3}, {11.25, 8}}));
  StyleSurvey survey;
  survey.add({.tile_width = 90, .tile_height = 100, .tiles = {{-7, 3, 0}, {173, 3, 0}, {step - 7, 303, 5}}});
  const HouseStyle style = read_house_style(house_style_tree(survey.style()));
  CHECK(style.grid == grid);
  CHECK(style.tiles == Range{3, 3});
  CHECK(std::pair(style.width, style.height) == std::pair(3, 4));
  CHECK(std::pair(style.tile_width, style.tile_height) == std::pair(90.0, 100.0));
  CHECK(style.proportions.free == survey.style().proportions.free);
}
