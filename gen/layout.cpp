#include "gen/layout.hpp"

#include <fmt/format.h>

#include <set>
#include <tuple>

#include "check/proof.hpp"
#include "gen/blockers.hpp"
#include "gen/games.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

void require_only_layout(const Spec& spec) {
  const Chapter& chapter = spec.chapters[0];
  const bool has_one_dealer = !chapter.window || !chapter.window->is_open();
  require_one_layout(
      spec.chapters.size() == 1 && chapter.schedules.empty() && chapter.blockers.empty() && has_one_dealer,
      chapter);
  std::visit([&](const auto& plan) { require_fixed(plan, chapter); }, chapter.plan);
  chapter.deck.require_no_choice();
}

Level lay_out_bare(const Chapter& chapter, int number, const Stretch& stretch, Random& random) {
  return std::visit([&](const auto& plan) { return lay_out(plan, chapter, number, stretch, random); },
                    chapter.plan);
}

// Levels that differ in nothing but their numbers are tried once.
void require_room_for_blockers(const Spec& spec, const Chapter& chapter) {
  std::set<std::vector<int>> checked;
  for (int level = chapter.from; level <= spec.last_level_of(chapter); ++level) {
    std::vector<int> traits = chapter.steps_at(level);
    for (const BlockerOrder& order : chapter.blockers)
      traits.push_back(std::clamp(level - std::max(order.from, chapter.from), -1, 1));
    if (!chapter.layouts.empty())
      traits.push_back((level - chapter.from) % static_cast<int>(chapter.layouts.size()));
    if (spec.pinned.contains(level) || !checked.insert(traits).second) continue;
    Random unused{0};
    if (const Chapter settled = spec.chapter_at(level); !settled.blockers.empty())
      lay_out(settled, level, {}, unused);
  }
}

}  // namespace

// A layout that does not suit the blockers is drawn again. After the first few it takes any that can be
// cleared, ever larger and with fewer of them, as far as the chapter allows.
Level lay_out(const Chapter& chapter, int number, Stretch stretch, Random& random) {
  constexpr int choosy_layouts = 8;
  constexpr int most_layouts = 60;
  constexpr double giving_way = 0.04;
  if (chapter.blockers.empty()) return lay_out_bare(chapter, number, stretch, random);
  std::string shortage;
  double blocker_way = stretch.depth;
  for (int drawn = 0; drawn < most_layouts; ++drawn) {
    const bool is_choosy = drawn < choosy_layouts;
    if (drawn > choosy_layouts) {
      stretch.size += giving_way;
      blocker_way -= giving_way;
    }
    Level layout = lay_out_bare(chapter, number, stretch, random);
    shortage = add_ordered_blockers(layout.board, chapter.blockers, blocker_way, is_choosy, random);
    if (!shortage.empty()) continue;
    // Some blockers take the place of a tile, so the deck is drawn afresh.
    layout.deck = chapter.layouts.empty() ? std::vector<KindCount>{} : chapter.layout_of(number).deck;
    try {
      return with_deck(layout, chapter, number, stretch, random);
    } catch (const InputError& error) {
      throw error.with(
          ", once blockers have taken the place of some; give the deck as a number of kinds that fit");
    }
  }
  throw InputError(chapter.blockers[0].place,
                   fmt::format("the layout of level {} {}; ask for fewer or for lower counters, start them "
                               "later, or use a larger layout",
                               number, shortage));
}

bool has_only_layout(const Spec& spec) {
  try {
    require_only_layout(spec);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

Level only_layout(const Spec& spec) {
  require_only_layout(spec);
  require_feasible(spec);
  Random unused{0};
  Level layout = lay_out(spec.chapters[0], 1, {}, unused);
  layout.name = spec.name;
  return layout;
}

void require_feasible(const Chapter& chapter) {
  std::visit([&](const auto& plan) { require_feasible(plan, chapter); }, chapter.plan);
}

void require_feasible(const Spec& spec) {
  for (const Chapter& chapter : spec.chapters) {
    std::set<std::vector<int>> checked;
    const int last =
        chapter.schedules.empty() ? chapter.from : std::max(chapter.from, spec.last_level_of(chapter));
    for (int level = chapter.from; level <= last; ++level) {
      if (!checked.insert(chapter.steps_at(level)).second) continue;
      const Chapter settled = chapter.at(level);
      for_level(chapter, level, [&] { require_feasible(settled); });
    }
    // A short trial run must not pass over a slip in a later turn.
    for (const Schedule& schedule : chapter.schedules) {
      for (int level = last + 1; level < schedule.first_turn + std::ssize(schedule.turns); ++level)
        std::ignore = chapter.at(level);
    }
    if (!chapter.blockers.empty()) require_room_for_blockers(spec, chapter);
  }
}

Level with_deck(const Level& layout, const Chapter& chapter, int number, const Stretch& stretch,
                Random& random) {
  const DeckSpec deck = chapter.deck.chosen_for(number - chapter.deck_from + 1, stretch.kinds,
                                                most_kinds_on(layout.board), random);
  return {.board = layout.board,
          .deck = draw_deck(deck, layout.deck, tile_kinds(layout.board), group_size(layout.board), random),
          .window = chapter.window ? chapter.window->at(stretch.window) : layout.window};
}

void require_clearable(const Chapter& chapter, const Level& layout) {
  const auto tiles = static_cast<int>(tile_kinds(layout.board).size());
  require_whole_groups(tiles, group_size(layout.board), layout.name, chapter.layout_place);
  if (const auto flaw =
          visit_group_board([](const auto& board) { return flaw_in_rules(board); }, layout.board))
    throw InputError(chapter.layout_place, *flaw);
  Random unused{0};
  with_deck(layout, chapter, chapter.from, {}, unused);
}

void require_clearable_layouts(const Chapter& chapter) {
  for (const Level& layout : chapter.layouts) {
    require_clearable(chapter, layout);
    if (const std::optional<Decision> flaw = flaw_in_every_game(layout.board))
      throw InputError(chapter.layout_place,
                       fmt::format("no deal of {} can be won: {}", in_quotes(layout.name), flaw->reason));
  }
}

int count_layouts(const Chapter& chapter, const GridDesign& design) {
  return static_cast<int>(chapter.layouts.empty() ? design.outlines.size() : chapter.layouts.size());
}

void require_one_layout(bool has_one, const Chapter& chapter) {
  if (!has_one)
    throw InputError(chapter.layout_place, "only a spec with one fixed layout can be dealt by seed");
}

}  // namespace tileproof
