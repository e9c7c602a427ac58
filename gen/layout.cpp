#include "gen/layout.hpp"

#include <fmt/format.h>

#include <numeric>

#include "gen/deck.hpp"
#include "gen/draft.hpp"
#include "gen/stack/design.hpp"
#include "gen/stack/shapes.hpp"

namespace tileproof {
namespace {

// Every shape comes once before any comes again, in an order that the seed chooses.
std::size_t shape_turn(const Spec& spec, const StackDesign& design, std::size_t index) {
  if (!design.shapes.empty()) return index;
  std::vector<std::size_t> order(all_shapes().size());
  std::iota(order.begin(), order.end(), 0);
  Random{spec.seed}.shuffle(order);
  return order[index % order.size()];
}

void require_clearable(const Chapter& chapter, int tiles, const std::string& layout) {
  const int group = group_size(chapter.rules);
  if (tiles % group != 0) {
    throw InputError(chapter.layout_place,
                     fmt::format("{} tiles{} cannot be cleared {} at a time; {} would do", tiles, layout,
                                 group, nearest_multiples(tiles, group)));
  }
  const auto* stack = std::get_if<StackBoard>(&chapter.rules);
  if (stack != nullptr && stack->rules.tray < group) {
    throw InputError(chapter.layout_place,
                     fmt::format("a tray of {} fills before {} tiles can match; use a tray of {} or more",
                                 stack->rules.tray, group, group));
  }
}

template <GroupBoard B>
void require_feasible(const B& /*rules*/, const Chapter& chapter) {
  Random random{0};
  const int group = group_size(chapter.rules);
  if (const auto* design = std::get_if<StackDesign>(&chapter.layout)) {
    require_clearable(chapter, design->tiles, "");
    draw_deck(chapter.deck, {}, std::vector<std::string>(design->tiles), group, random);
    require_designable(*design, chapter.layout_place);
    return;
  }
  for (const Level& layout : std::get<FixedLayouts>(chapter.layout)) {
    const std::vector<std::string> kinds = tile_kinds(layout.board);
    require_clearable(chapter, static_cast<int>(kinds.size()),
                      layout.name.empty() ? "" : " in " + layout.name);
    draw_deck(chapter.deck, layout.deck, kinds, group, random);
  }
}

template <class B>
Undealt lay_out_by(const B& rules, const Spec& spec, int number, Random& random) {
  return {lay_out(rules, spec.chapter_of(number), number, random)};
}

template <GroupBoard B>
Undealt lay_out_by(const B& /*rules*/, const Spec& spec, int number, Random& random) {
  const Chapter& chapter = spec.chapter_of(number);
  const std::size_t index = number - chapter.from;
  Level layout;
  if (const auto* design = std::get_if<StackDesign>(&chapter.layout)) {
    const StackRules& rules = std::get<StackBoard>(chapter.rules).rules;
    layout.board = design_layout(*design, rules, shape_turn(spec, *design, number - 1), random);
  } else {
    const auto& layouts = std::get<FixedLayouts>(chapter.layout);
    layout = layouts[index % layouts.size()];
  }
  auto deck =
      draw_deck(chapter.deck, layout.deck, tile_kinds(layout.board), group_size(layout.board), random);
  return {std::move(layout.board), std::move(deck)};
}

bool is_fixed(const Chapter& chapter) {
  const auto* grid = std::get_if<GridDesign>(&chapter.layout);
  if (grid != nullptr && (grid->down > 1 || grid->obstacles != std::array<int, 3>{})) return false;
  return !std::holds_alternative<StackDesign>(chapter.layout) && chapter.layouts() == 1;
}

}  // namespace

Undealt lay_out(const Spec& spec, int number, Random& random) {
  return std::visit([&](const auto& rules) { return lay_out_by(rules, spec, number, random); },
                    spec.chapter_of(number).rules);
}

Level only_layout(const Spec& spec) {
  const Chapter& chapter = spec.chapters[0];
  if (spec.chapters.size() > 1 || !is_fixed(chapter)) {
    throw InputError(chapter.layout_place, "only a spec with one fixed layout can be dealt by seed");
  }
  if (std::ssize(chapter.deck.pool) > chapter.deck.kinds) {
    throw InputError(chapter.deck.place,
                     "a deck that is dealt by seed cannot draw its kinds from a pool; list them");
  }
  if (chapter.share_of_best > 0) {
    throw InputError(chapter.layout_place, "a spec that is dealt by seed needs its goal's score as a number");
  }
  require_feasible(spec);
  Random unused{0};
  auto [board, deck] = lay_out(spec, 1, unused);
  return {.name = spec.name, .board = std::move(board), .deck = std::move(deck)};
}

void require_feasible(const Spec& spec) {
  for (const Chapter& chapter : spec.chapters)
    std::visit([&](const auto& rules) { require_feasible(rules, chapter); }, chapter.rules);
}

}  // namespace tileproof
