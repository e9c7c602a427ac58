#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "gen/stack/design.hpp"
#include "gen/stack/generator.hpp"

namespace tileproof {
namespace {

// A range of tiles gives way to the fewest kinds.
int tiles_at(const StackPlan& plan, const DeckSpec& deck, double way) {
  const int group = plan.rules.group_size();
  return std::max(plan.tiles.at(way, group), std::min(deck.kinds.min * group, plan.tiles.max));
}

// Few tiles cannot fill many layers, nor can many fit in few. So a range of layers gives way to the tiles.
StackDesign design_of(int tiles, const StackPlan& plan, Place place, double depth) {
  StackDesign design = plan.design;
  design.tiles = tiles;
  const int wanted = plan.layers.at(depth);
  std::vector<int> choices(plan.layers.max - plan.layers.min + 1);
  std::iota(choices.begin(), choices.end(), plan.layers.min);
  std::ranges::stable_sort(choices, {}, [&](int layers) { return std::abs(layers - wanted); });
  for (std::size_t i = 0;; ++i) {
    design.layers = choices[i];
    try {
      require_designable(design, place);
      return design;
    } catch (const InputError&) {
      if (i + 1 == choices.size()) throw;
    }
  }
}

// Tiles that are too few for the layers, towers and piles are raised, as far as their range goes.
StackDesign design_at(const StackPlan& plan, const Chapter& chapter, const Stretch& stretch) {
  int tiles = tiles_at(plan, chapter.deck, stretch.size);
  for (int step = plan.rules.group_size();; step *= 2) {
    try {
      return design_of(tiles, plan, chapter.layout_place, stretch.depth);
    } catch (const InputError&) {
      if (tiles >= plan.tiles.max) throw;
    }
    tiles = std::min(tiles + step, plan.tiles.max);
  }
}

}  // namespace

Level lay_out(const StackPlan& plan, const Chapter& chapter, int number, const Stretch& stretch,
              Random& random) {
  if (!chapter.layouts.empty()) return with_deck(chapter.layout_of(number), chapter, number, stretch, random);
  const StackBoard board =
      design_layout(design_at(plan, chapter, stretch), plan.rules.rules, number - 1, random);
  return with_deck({.board = board}, chapter, number, stretch, random);
}

void require_feasible(const StackPlan& plan, const Chapter& chapter) {
  require_clearable_layouts(chapter);
  if (!chapter.layouts.empty()) return;
  for (const double end : {0.0, 1.0}) {
    StackBoard board = plan.rules;
    board.tiles.resize(tiles_at(plan, chapter.deck, end));
    require_clearable(chapter, {.board = board});
    design_at(plan, chapter, {.size = end, .depth = end});
  }
}

void require_fixed(const StackPlan& /*plan*/, const Chapter& chapter) {
  require_one_layout(chapter.layouts.size() == 1, chapter);
}

}  // namespace tileproof
