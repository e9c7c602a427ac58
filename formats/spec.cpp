#include "formats/spec.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "formats/crowd.hpp"
#include "formats/difficulty.hpp"
#include "formats/fields.hpp"
#include "formats/games.hpp"
#include "formats/level.hpp"
#include "formats/manifest.hpp"
#include "model/limits.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

class SpecReader {
 public:
  SpecReader(const Tree& document, const LevelLoader& load) : load_(load), place_(document.place) {
    chapter_.plan =
        std::visit([]<class B>(const B& rules) -> Plan { return typename B::Plan{.rules = rules}; },
                   read_game(document));
    std::visit([&](auto& plan) { read_rules(Fields::any(document).optional("rules"), plan); }, chapter_.plan);
    chapter_.deck.place = document.place;
  }

  void use_crowd(const Tree& value) {
    if (!value.is_map()) refuse_value(value, "the crowd itself in a manifest");
    const Crowd crowd = read_crowd(value);
    const std::string_view game = game_name(chapter_.rules());
    if (crowd.game != game) {
      throw InputError(
          value.place,
          fmt::format("the spec is for {}, but its crowd is calibrated for {}; each game needs its own", game,
                      crowd.game));
    }
    chapter_.conditions.crowd = crowd;
  }

  // Each chapter starts from the one before it.
  Chapter read_chapter(const Fields& fields, int from) {
    chapter_.from = from;
    std::visit([&](auto& plan) { read_rules(fields.optional("rules"), plan); }, chapter_.plan);
    std::visit([&](auto& plan) { read_plan(fields, plan, chapter_); }, chapter_.plan);
    if (const Tree* layout = fields.find("layout")) layout_ = *layout;
    if (layout_.is_null() && traits_of(chapter_.rules()).spec_needs_layout)
      throw InputError(place_, "the spec needs a 'layout'");
    read_any_layout();
    read_conditions(fields, chapter_.conditions);
    if (const Tree* aim = fields.find("difficulty")) {
      chapter_.aim = aim->is_null() ? std::nullopt : std::optional(read_aim(*aim, chapter_.rules()));
    }
    require_sensible_conditions(fields);
    return chapter_;
  }

  Level load(const Tree& path, const Board& rules) const {
    Level level = load_(as_text(path), rules);
    if (level.board.index() != rules.index()) {
      throw InputError(path.place,
                       fmt::format("{} is a {} level, but the spec is for {}", in_quotes(path.text),
                                   game_name(level.board), game_name(rules)));
    }
    return level;
  }

 private:
  void require_sensible_conditions(const Fields& fields) const {
    const Conditions& conditions = chapter_.conditions;
    const auto place_of = [&](std::string_view key) {
      return fields.find(key) ? fields.find(key)->place : place_;
    };
    const Conditions possible = conditions.as_far_as_in(chapter_.rules());
    if (possible.time_limit != conditions.time_limit) {
      throw InputError(place_of("time_limit"),
                       fmt::format("{} is not played against the clock", game_name(chapter_.rules())));
    }
    if (possible.boosters.total() != conditions.boosters.total()) {
      throw InputError(place_of("boosters"), fmt::format("{} has {}", game_name(chapter_.rules()),
                                                         traits_of(chapter_.rules()).has_shuffle_booster
                                                             ? "no booster but 'shuffle'"
                                                             : "no boosters"));
    }
    if (chapter_.aim) require_measured(chapter_.aim->band, conditions, place_of("difficulty"));
  }

  // A layout is played by the spec's rules. If it is fully dealt, its tiles become its deck.
  [[nodiscard]] Level load_layout(const Tree& path) const {
    Level layout = load(path, chapter_.rules());
    layout.name = path.text;
    std::visit(
        [&]<class B>(B& board) { board.rules = std::get<typename B::Plan>(chapter_.plan).rules.rules; },
        layout.board);
    const std::vector<std::string> kinds = tile_kinds(layout.board);
    if (blank_tiles(layout.board).empty()) {
      layout.deck = KindIndex(kinds).kinds;
      set_tile_kinds(layout.board, std::vector<std::string>(kinds.size()));
    }
    return layout;
  }

  void read_any_layout() {
    chapter_.layout_place = layout_.is_null() ? place_ : layout_.place;
    chapter_.layouts.clear();
    const Tree* paths = layout_.has("file") ? layout_.find("file") : layout_.find("files");
    if (paths == nullptr) {
      std::visit([&](auto& plan) { read_layout(layout_, plan, chapter_); }, chapter_.plan);
      return;
    }
    for (const Tree& other : layout_.items) {
      if (&other != paths) Fields::any(layout_).exclude(paths->key, other.key);
    }
    for (const Tree& path : paths->is_scalar() ? std::vector{*paths} : as_list(*paths)) {
      chapter_.layouts.push_back(load_layout(path));
    }
    if (chapter_.layouts.empty()) refuse_value(*paths, "at least one file");
  }

  const LevelLoader& load_;
  Place place_;
  Chapter chapter_;
  Tree layout_;
};

void read_chapters(const Fields& fields, SpecReader& reader, Spec& spec) {
  const std::vector<Tree>& chapters = as_list(fields.optional("chapters"));
  for (const Tree& item : chapters) {
    const Fields chapter(item,
                         {"from", "rules", "deck", "goal", "layout", "difficulty", "boosters", "time_limit"});
    const int least = spec.chapters.empty() ? 1 : spec.chapters.back().from + 1;
    const int from = as_integer(chapter.required("from"), least, limits::pack_levels);
    if (from == 1) {
      // It completes the top of the spec, which then need not be whole by itself.
      Tree first = fields.tree();
      for (const Tree& entry : item.items) first.set(entry.key, entry);
      spec.chapters.push_back(reader.read_chapter(Fields::any(first), 1));
      continue;
    }
    if (spec.chapters.empty()) spec.chapters.push_back(reader.read_chapter(fields, 1));
    spec.chapters.push_back(reader.read_chapter(chapter, from));
  }
  if (spec.chapters.empty()) spec.chapters.push_back(reader.read_chapter(fields, 1));
}

void read_pins(const Tree& pins, const SpecReader& reader, Spec& spec) {
  for (const Tree& item : as_list(pins)) {
    const Fields pin(item, {"level", "file"});
    const int number = as_integer(pin.required("level"), 1, limits::pack_levels);
    Level level = reader.load(pin.required("file"), spec.chapter_of(number).rules());
    if (!blank_tiles(level.board).empty())
      throw InputError(item.place, "a pinned level cannot have blank tiles");
    within_file(pin.required("file").text, [&] { require_playable(level); });
    if (!spec.pinned.emplace(number, std::move(level)).second) {
      throw InputError(item.place, fmt::format("level {} is pinned twice", number));
    }
  }
}

}  // namespace

Spec read_spec(const Tree& document, const std::string& name, const LevelLoader& load) {
  SpecReader reader(document, load);
  const Fields fields(document,
                      {"format", "game",  "name",   "count",      "seed",     "rules",      "deck",
                       "goal",   "tiles", "layout", "difficulty", "boosters", "time_limit", "chapters",
                       "pinned", "crowd", "plays",  "budget",     "meta",     "$schema"});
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
  read_pins(fields.optional("pinned"), reader, spec);
  return spec;
}

}  // namespace tileproof
