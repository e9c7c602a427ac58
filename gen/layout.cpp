#include "gen/layout.hpp"

#include <fmt/format.h>

#include "gen/deck.hpp"
#include "gen/games.hpp"

namespace tileproof {

Undealt lay_out(const Spec& spec, int number, Random& random) {
  return std::visit([&](const auto& plan) { return lay_out(plan, spec, number, random); },
                    spec.chapter_of(number).plan);
}

Level only_layout(const Spec& spec) {
  const Chapter& chapter = spec.chapters[0];
  require_one_layout(spec.chapters.size() == 1, chapter);
  std::visit([&](const auto& plan) { require_fixed(plan, chapter); }, chapter.plan);
  if (std::ssize(chapter.deck.pool) > chapter.deck.kinds) {
    throw InputError(chapter.deck.place,
                     "a deck that is dealt by seed cannot draw its kinds from a pool; list them");
  }
  require_feasible(spec);
  Random unused{0};
  auto [board, deck] = lay_out(spec, 1, unused);
  return {.name = spec.name, .board = std::move(board), .deck = std::move(deck)};
}

void require_feasible(const Spec& spec) {
  for (const Chapter& chapter : spec.chapters)
    std::visit([&](const auto& plan) { require_feasible(plan, chapter); }, chapter.plan);
}

Undealt with_deck(const Level& layout, const Chapter& chapter, Random& random) {
  return {layout.board,
          draw_deck(chapter.deck, layout.deck, tile_kinds(layout.board), group_size(layout.board), random)};
}

void require_clearable(const Chapter& chapter, const std::vector<std::string>& kinds, const Level& layout) {
  const Board rules = chapter.rules();
  const int group = group_size(rules);
  const auto tiles = static_cast<int>(kinds.size());
  if (tiles % group != 0) {
    throw InputError(
        chapter.layout_place,
        fmt::format("{} tiles{} cannot be cleared {} at a time; {} would do", tiles,
                    layout.name.empty() ? "" : " in " + layout.name, group, nearest_multiples(tiles, group)));
  }
  if (const auto flaw = visit_group_board([](const auto& board) { return flaw_in_rules(board); }, rules))
    throw InputError(chapter.layout_place, *flaw);
  Random unused{0};
  draw_deck(chapter.deck, layout.deck, kinds, group, unused);
}

void require_clearable_layouts(const Chapter& chapter) {
  for (const Level& layout : chapter.layouts) require_clearable(chapter, tile_kinds(layout.board), layout);
}

int count_layouts(const Chapter& chapter, const GridDesign& design) {
  return static_cast<int>(chapter.layouts.empty() ? design.outlines.size() : chapter.layouts.size());
}

void require_one_layout(bool has_one, const Chapter& chapter) {
  if (!has_one)
    throw InputError(chapter.layout_place, "only a spec with one fixed layout can be dealt by seed");
}

}  // namespace tileproof
