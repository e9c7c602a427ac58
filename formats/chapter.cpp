#include "formats/chapter.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/blocker_orders.hpp"
#include "formats/crowd.hpp"
#include "formats/dealer.hpp"
#include "formats/difficulty.hpp"
#include "formats/games.hpp"
#include "formats/level.hpp"
#include "formats/schedule.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

const Tree* paths_in(const Tree& layout) {
  return layout.has("file") ? layout.find("file") : layout.find("files");
}

template <class GamePlan>
std::vector<BlockerOrder> read_orders_for(const GamePlan& plan, const Tree& section) {
  if constexpr (GroupBoard<decltype(plan.rules)>) {
    return read_blocker_orders(section, GamePlan::blocker_sorts);
  } else {
    if (section.is_null()) return {};
    throw InputError(section.key_place, fmt::format("a spec for {} has no 'blockers'", plan.rules.game));
  }
}

// All but the layout, whose files are loaded by the rules.
void read_terms(const Fields& fields, Chapter& chapter) {
  std::visit([&](auto& plan) { read_rules(fields.optional("rules"), plan); }, chapter.plan);
  std::visit([&](auto& plan) { read_plan(fields, plan, chapter); }, chapter.plan);
  chapter.blockers = std::visit(
      [&](const auto& plan) { return read_orders_for(plan, fields.optional("blockers")); }, chapter.plan);
  const Tree* dealer = fields.find("dealer");
  if (dealer == nullptr) return;
  if (!is_group_board(chapter.rules()))
    throw InputError(dealer->key_place, fmt::format("{} has no 'dealer'", game_name(chapter.rules())));
  chapter.window = read_dealer(*dealer);
}

// Layouts from files are loaded already, and are played by the chapter's rules.
void read_chapter_layout(const Tree& layout, Chapter& chapter) {
  if (paths_in(layout) == nullptr) {
    chapter.layouts.clear();
    std::visit([&](auto& plan) { read_layout(layout, plan, chapter); }, chapter.plan);
    return;
  }
  for (Level& loaded : chapter.layouts) {
    std::visit([&]<class B>(B& board) { board.rules = std::get<typename B::Plan>(chapter.plan).rules.rules; },
               loaded.board);
  }
}

}  // namespace

ChapterReader::ChapterReader(const Tree& spec, const LevelLoader& load) : load_(load), place_(spec.place) {
  chapter_.plan = std::visit([]<class B>(const B& rules) -> Plan { return typename B::Plan{.rules = rules}; },
                             read_game(spec));
  chapter_.deck.place = spec.place;
}

void ChapterReader::use_crowd(const Tree& value) {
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

// Rules are changed one by one. Any other section replaces the one before it.
void ChapterReader::take_over(const Tree& section) {
  const bool is_rules = section.key == "rules";
  std::erase_if(chapter_.schedules, [&](const Schedule& earlier) {
    return earlier.keys[0] == section.key && (!is_rules || section.has(earlier.keys[1]));
  });
  std::ranges::move(find_schedules(section, chapter_.from), std::back_inserter(chapter_.schedules));
  const Tree* before = said_.find(section.key);
  if (is_rules && before != nullptr && before->is_map()) {
    Tree rules = *before;
    for (const Tree& rule : Fields::any(section).tree().items) rules.set(rule.key, rule);
    said_.set(section.key, std::move(rules));
  } else {
    said_.set(section.key, section);
  }
}

Chapter ChapterReader::read(const Fields& fields, int from) {
  chapter_.from = from;
  for (const char* key : {"rules", "deck", "goal", "dealer", "layout", "blockers"}) {
    if (const Tree* section = fields.find(key)) take_over(*section);
  }
  if (fields.find("deck") != nullptr) chapter_.deck_from = from;
  Tree whole = fields.tree();
  for (const Tree& section : said_.items) whole.set(section.key, section);
  const Tree first = with_values_at(from, std::move(whole), chapter_.schedules);
  read_terms(Fields::any(first), chapter_);

  const Tree& layout = Fields::any(first).optional("layout");
  if (layout.is_null() && traits_of(chapter_.rules()).spec_needs_layout)
    throw InputError(place_, "the spec needs a 'layout'");
  chapter_.layout_place = layout.is_null() ? place_ : layout.place;
  load_layouts(layout);
  read_chapter_layout(layout, chapter_);

  read_conditions(fields, chapter_.conditions);
  if (const Tree* aim = fields.find("difficulty"))
    chapter_.aim = aim->is_null() ? std::nullopt : std::optional(read_aim(*aim, chapter_.rules()));
  require_sensible_conditions(fields);

  chapter_.read_at = nullptr;
  if (chapter_.schedules.empty()) return chapter_;
  chapter_.read_at = [said = said_](Chapter& chapter, int level) {
    const Tree now = with_values_at(level, said, chapter.schedules);
    read_terms(Fields::any(now), chapter);
    read_chapter_layout(Fields::any(now).optional("layout"), chapter);
  };
  return chapter_;
}

Level ChapterReader::load(const Tree& path, const Board& rules) const {
  Level level = load_(as_text(path), rules);
  if (level.board.index() != rules.index()) {
    throw InputError(path.place, fmt::format("{} is a {} level, but the spec is for {}", in_quotes(path.text),
                                             game_name(level.board), game_name(rules)));
  }
  return level;
}

void ChapterReader::require_sensible_conditions(const Fields& fields) const {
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
    throw InputError(place_of("boosters"),
                     fmt::format("{} has {}", game_name(chapter_.rules()),
                                 traits_of(chapter_.rules()).has_shuffle_booster ? "no booster but 'shuffle'"
                                                                                 : "no boosters"));
  }
  if (chapter_.aim) require_measured(chapter_.aim->band, conditions, place_of("difficulty"));
}

// If it is fully dealt, its tiles become its deck.
Level ChapterReader::load_layout(const Tree& path) const {
  Level layout = load(path, chapter_.rules());
  layout.name = path.text;
  const std::vector<std::string> kinds = tile_kinds(layout.board);
  if (blank_tiles(layout.board).empty()) {
    layout.deck = KindIndex(kinds).kinds;
    set_tile_kinds(layout.board, std::vector<std::string>(kinds.size()));
  }
  return layout;
}

void ChapterReader::load_layouts(const Tree& layout) {
  chapter_.layouts.clear();
  const Tree* paths = paths_in(layout);
  if (paths == nullptr) return;
  for (const Tree& other : layout.items) {
    if (&other != paths) Fields::any(layout).exclude(paths->key, other.key);
  }
  for (const Tree& path : paths->is_scalar() ? std::vector{*paths} : as_list(*paths))
    chapter_.layouts.push_back(load_layout(path));
  if (chapter_.layouts.empty()) refuse_value(*paths, "at least one file");
}

}  // namespace tileproof
