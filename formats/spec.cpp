#include "formats/spec.hpp"

#include <fmt/format.h>

#include <limits>

#include "formats/deck.hpp"
#include "formats/fields.hpp"
#include "formats/level.hpp"
#include "formats/manifest.hpp"
#include "model/dealing.hpp"
#include "model/limits.hpp"

namespace tileproof {
namespace {

void read_chapters(const Fields& fields, ChapterReader& reader, Spec& spec) {
  warn_of_kinds_like_a_range(fields.optional("deck"), spec.warnings);
  for (const Tree& item : as_list(fields.optional("chapters"))) {
    const Fields chapter(item, {"from", "rules", "deck", "dealer", "goal", "layout", "blockers", "difficulty",
                                "boosters", "time_limit"});
    warn_of_kinds_like_a_range(chapter.optional("deck"), spec.warnings);
    const int least = spec.chapters.empty() ? 1 : spec.chapters.back().from + 1;
    const int from = as_integer(chapter.required("from"), least, limits::pack_levels);
    if (from == 1) {
      // It completes the top of the spec, which then need not be whole by itself.
      if (const Tree* rules = fields.find("rules")) reader.take_over(*rules);
      Tree first = fields.tree();
      for (const Tree& entry : item.items) first.set(entry.key, entry);
      spec.chapters.push_back(reader.read(Fields::any(first), 1));
      continue;
    }
    if (spec.chapters.empty()) spec.chapters.push_back(reader.read(fields, 1));
    spec.chapters.push_back(reader.read(chapter, from));
  }
  if (spec.chapters.empty()) spec.chapters.push_back(reader.read(fields, 1));
}

void read_shipping(const Fields& fields, Spec& spec) {
  const Tree* ship = fields.find("ship");
  if (ship == nullptr || as_choice(*ship, {"deals", "layouts"}) == 0) {
    for (const char* key : {"deal_seeds", "max_dead"}) {
      if (const Tree* idle = fields.find(key))
        throw InputError(idle->key_place, fmt::format("'{}' needs 'ship: layouts'", key));
    }
    return;
  }
  const Board rules = spec.chapters[0].rules();
  if (!is_group_board(rules))
    throw InputError(ship->place, fmt::format("{} levels cannot be shipped as layouts", game_name(rules)));
  LayoutTerms& terms = spec.ships_layouts.emplace();
  fields.read("deal_seeds", terms.deal_seeds, 0, limits::deal_seeds);
  if (const Tree* most = fields.find("max_dead")) terms.most_dead = as_share(*most);
}

void read_pins(const Tree& pins, const ChapterReader& reader, Spec& spec) {
  for (const Tree& item : as_list(pins)) {
    const Fields pin(item, {"level", "file"});
    const int number = as_integer(pin.required("level"), 1, limits::pack_levels);
    Level level = reader.load(pin.required("file"), spec.chapter_of(number).rules());
    if (!blank_tiles(level.board).empty() && !spec.ships_layouts)
      throw InputError(item.place, "a pinned level cannot have blank tiles, unless the spec ships layouts");
    within_file(pin.required("file").text, [&] {
      require_playable(level);
      if (is_layout(level)) require_dealable(level);
    });
    if (!spec.pinned.emplace(number, std::move(level)).second) {
      throw InputError(item.place, fmt::format("level {} is pinned twice", number));
    }
  }
}

}  // namespace

Spec read_spec(const Tree& document, const std::string& name, const LevelLoader& load) {
  ChapterReader reader(document, load);
  const Fields fields(document,
                      {"format", "game",   "name",    "count",      "seed",     "rules",      "deck",
                       "goal",   "tiles",  "layout",  "difficulty", "boosters", "time_limit", "chapters",
                       "pinned", "dealer", "ship",    "deal_seeds", "max_dead", "crowd",      "plays",
                       "budget", "meta",   "$schema", "blockers"});
  Spec spec{.name = name, .meta = fields.optional("meta")};
  fields.read("name", spec.name);
  require_pack_name(spec.name, fields.optional("name").place);
  fields.read("count", spec.count, 1, limits::pack_levels);
  if (const Tree* seed = fields.find("seed")) spec.seed = as_unsigned(*seed);
  fields.read("plays", spec.plays, 1, limits::plays);
  const Fields budget(fields.optional("budget"), {"nodes", "plays"});
  if (const Tree* nodes = budget.find("nodes")) spec.nodes = as_unsigned(*nodes);
  budget.read("plays", spec.tuning_plays, 0, std::numeric_limits<int>::max());
  if (const Tree* crowd = fields.find("crowd")) reader.use_crowd(*crowd);
  read_chapters(fields, reader, spec);
  read_shipping(fields, spec);
  read_pins(fields.optional("pinned"), reader, spec);
  return spec;
}

}  // namespace tileproof
