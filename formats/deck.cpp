#include "formats/deck.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "formats/fields.hpp"
#include "model/limits.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

class Names {
 public:
  // A grid could not hold these names, and in any game they would read as something else.
  std::string add(const Tree& value) {
    const std::string& name = as_kind(value);
    if (name.empty() || name == "?" || name == "." || name == "#") refuse_value(value, "the name of a kind");
    if (!seen_.insert(name).second)
      throw InputError(value.place, "the kind " + in_quotes(name) + " is repeated");
    if (seen_.size() > limits::kinds) {
      throw InputError(value.place, fmt::format("the deck is past the limit of {} kinds", limits::kinds));
    }
    return name;
  }

 private:
  std::set<std::string> seen_;
};

std::vector<std::string> read_names(const Tree& list) {
  Names names;
  std::vector<std::string> result;
  for (const Tree& item : as_list(list)) result.push_back(names.add(item));
  return result;
}

bool is_range(const Tree& value) {
  const auto is_an_end = [](const Tree& item) { return item.key == "min" || item.key == "max"; };
  return value.is_map() && !value.items.empty() && std::ranges::all_of(value.items, is_an_end);
}

DeckSpec read_kinds(const Tree& value) {
  DeckSpec deck{.place = value.place};
  if (value.is_scalar() || (value.key == "kinds" && is_range(value))) {
    deck.kinds = as_range(value, 1, limits::kinds);
  } else if (value.items.empty()) {
    refuse_value(value, "a number of kinds, a list of names, or names with counts");
  } else if (value.is_list() && !value.items[0].is_map()) {
    deck.pool = read_names(value);
    deck.kinds.min = deck.kinds.max = static_cast<int>(deck.pool.size());
  } else {
    deck.counts = read_counts(value);
  }
  return deck;
}

DeckSpec::Introduction read_introduction(const Tree& value, const DeckSpec& deck) {
  if (deck.pool.empty())
    throw InputError(value.key_place, "'introduce' needs the kinds' names, in order, as a list under 'from'");
  const Fields fields(value, {"start", "every"});
  return {as_integer(fields.required("start"), 1, static_cast<int>(deck.pool.size())),
          as_integer(fields.required("every"), 1, limits::pack_levels)};
}

}  // namespace

std::vector<KindCount> read_counts(const Tree& value) {
  constexpr int most = 20'000;
  Names names;
  std::vector<KindCount> counts;
  const auto add_pair = [&](const Tree& pair) {
    const Tree name{.type = Tree::Type::quoted, .place = pair.key_place, .text = pair.key};
    counts.push_back({names.add(name), as_integer(pair, 1, most)});
  };
  for (const Tree& item : value.items) {
    if (value.is_map()) {
      add_pair(item);
    } else if (item.is_map() && item.items.size() == 1 && !item.has("kind")) {
      add_pair(item.items[0]);
    } else {
      const Fields fields(item, {"kind", "count"});
      counts.push_back({names.add(fields.required("kind")), as_integer(fields.required("count"), 1, most)});
    }
  }
  return counts;
}

DeckSpec read_deck(const Tree& value) {
  // A lone `{kind: 12}` is a slip for `kinds`, and not twelve tiles that are called "kind".
  const bool slip =
      value.is_map() && value.items.size() == 1 && suggestion(value.items[0].key, {"kinds"}).ends_with('?');
  if (!value.has("kinds") && !value.has("from") && !slip) return read_kinds(value);

  const Fields fields(value, {"kinds", "from", "introduce"});
  DeckSpec deck = read_kinds(fields.required("kinds"));
  if (const Tree* from = fields.find("from")) {
    if (deck.kinds.max == 0 || !deck.pool.empty())
      refuse_value(fields.required("kinds"), "a whole number, or {min: ..., max: ...}, beside 'from'");
    deck.pool = read_names(*from);
    if (std::ssize(deck.pool) < deck.kinds.max) {
      throw InputError(from->place,
                       fmt::format("{} cannot be drawn from {}; add names or ask for fewer kinds",
                                   counted(deck.kinds.max, "kind"), counted(std::ssize(deck.pool), "name")));
    }
  }
  if (const Tree* introduce = fields.find("introduce"))
    deck.introduction = read_introduction(*introduce, deck);
  return deck;
}

void warn_of_kinds_like_a_range(const Tree& deck, Warnings& warnings) {
  const Tree* kinds = deck.find("kinds");
  if (kinds == nullptr || !kinds->is_list() || kinds->items.size() != 2) return;
  const std::optional<std::uint64_t> first = whole_number(kinds->items[0].text);
  const std::optional<std::uint64_t> second = whole_number(kinds->items[1].text);
  if (!first || !second) return;
  warnings.push_back(
      {kinds->place, fmt::format("these are two kinds, named {} and {}; in a spec, a range is "
                                 "written {{min: {}, max: {}}}",
                                 *first, *second, std::min(*first, *second), std::max(*first, *second))});
}

Tree deck_tree(const std::vector<KindCount>& deck) {
  Tree list = Tree::list();
  for (const KindCount& entry : deck)
    list.items.push_back(Tree::map().set("kind", entry.kind).set("count", entry.count));
  return list;
}

void read_kinds_to_deal(const Fields& fields, Chapter& chapter) {
  if (const Tree* deck = fields.find("deck")) chapter.deck = read_deck(*deck);
  if (const Tree* tiles = fields.find("tiles"))
    throw InputError(tiles->key_place,
                     "only an edge spec defines 'tiles'; did you mean `layout: {tiles: ...}`?");
}

void refuse_goal(const Fields& fields, std::string_view game) {
  if (const Tree* goal = fields.find("goal"))
    throw InputError(goal->key_place, fmt::format("{} has no 'goal' but to clear the board", game));
}

}  // namespace tileproof
