#include "model/deck.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "model/support/text.hpp"

namespace tileproof {
namespace {

// "99 or 102".
std::string nearest_multiples(int count, int group) {
  const int below = count / group * group;
  return below == 0 ? std::to_string(group) : fmt::format("{} or {}", below, below + group);
}

using Counts = std::map<std::string, int>;

// The layout's own kinds come first, and plain numbers make up the rest, as a game's sprite sheet has them.
std::vector<std::string> choose_names(const DeckSpec& spec, const Counts& fixed, Random& random) {
  std::vector<std::string> names = spec.pool;
  if (std::ssize(names) > spec.kinds.min) random.shuffle(names);
  if (names.empty()) {
    for (const auto& entry : fixed) names.push_back(entry.first);
    for (int number = 1; std::ssize(names) < spec.kinds.min; ++number) {
      if (!fixed.contains(std::to_string(number))) names.push_back(std::to_string(number));
    }
  }
  names.resize(spec.kinds.min);
  return names;
}

std::vector<KindCount> deal_evenly(const DeckSpec& spec, const Counts& fixed, int blanks, int group,
                                   Random& random) {
  const auto fixed_of = [&](const std::string& kind) { return fixed.contains(kind) ? fixed.at(kind) : 0; };
  std::vector<KindCount> deck;
  for (std::string& name : choose_names(spec, fixed, random)) deck.push_back({std::move(name), 0});
  const std::size_t chosen = deck.size();
  for (const auto& [kind, count] : fixed) {
    const int short_by = (group - count % group) % group;
    const auto entry = std::ranges::find(deck, kind, &KindCount::kind);
    if (entry != deck.end()) {
      entry->count = short_by;
    } else {
      deck.push_back({kind, short_by});
    }
  }
  int groups = (blanks - total_tiles(deck)) / group;
  if (total_tiles(deck) > blanks) {
    throw InputError(spec.place,
                     fmt::format("the layout's own kinds need {} to be cleared, but only {} are blank",
                                 counted(total_tiles(deck), "more tile"), blanks));
  }
  const bool drawn = std::ssize(spec.pool) > spec.kinds.min;
  const auto is_new = [&](const KindCount& entry) { return !fixed.contains(entry.kind); };
  const auto newcomers = drawn ? spec.kinds.min : std::ranges::count_if(deck, is_new);
  if (newcomers > groups) {
    throw InputError(spec.place,
                     fmt::format("{} need at least {} tiles, but the layout has {} to deal; use at most "
                                 "{} or a larger layout",
                                 counted(spec.kinds.min, "kind"), newcomers * group, groups * group,
                                 counted(groups + spec.kinds.min - newcomers, "kind")));
  }
  // Each group goes to the kind with the fewest tiles, and of those to the one that comes first in the deck.
  std::set<std::pair<int, std::size_t>> by_total;
  for (std::size_t i = 0; i < chosen; ++i) by_total.emplace(deck[i].count + fixed_of(deck[i].kind), i);
  for (; groups > 0; --groups) {
    const auto [total, i] = by_total.extract(by_total.begin()).value();
    deck[i].count += group;
    by_total.emplace(total + group, i);
  }
  std::erase_if(deck, [](const KindCount& entry) { return entry.count == 0; });
  return deck;
}

void require_exact(const std::vector<KindCount>& deck, Counts totals, int blanks, int group, Place place) {
  for (const KindCount& entry : deck) totals[entry.kind] += entry.count;
  for (const auto& [kind, count] : totals) {
    if (count % group == 0) continue;
    throw InputError(
        place, fmt::format("{} of {} cannot be cleared {} at a time; {} would do", counted(count, "tile"),
                           in_quotes(kind), group, nearest_multiples(count, group)));
  }
  require_deck_for(blanks, deck, place);
}

}  // namespace

DeckSpec DeckSpec::chosen_for(int level, double way, int most, Random& random) const {
  DeckSpec chosen = *this;
  int count = std::max(kinds.min, std::min(kinds.at(way), most));
  if (introduction.every > 0) {
    const int due = introduction.start + (level - 1) / introduction.every;
    const int known = std::min(due, static_cast<int>(pool.size()));
    const bool brings_one_in = level > 1 && (level - 1) % introduction.every == 0 && due == known;
    count = std::max(1, std::min({count, known, most}));
    chosen.pool.resize(known);
    if (brings_one_in) {
      chosen.pool.pop_back();
      random.shuffle(chosen.pool);
      chosen.pool.resize(count - 1);
      chosen.pool.push_back(pool[known - 1]);
    }
  }
  chosen.kinds = {count, count};
  chosen.introduction = {};
  return chosen;
}

void DeckSpec::require_no_choice() const {
  if (kinds.is_open())
    throw InputError(place, "a deck that is dealt by seed needs one number of kinds, not a range");
  if (std::ssize(pool) > kinds.min || introduction.every > 0)
    throw InputError(place, "a deck that is dealt by seed cannot draw its kinds from a pool; list them");
}

std::vector<KindCount> fixed_deck(const DeckSpec& spec, const Board& board) {
  spec.require_no_choice();
  const std::vector<std::string> kinds = tile_kinds(board);
  require_whole_groups(static_cast<int>(kinds.size()), group_size(board), "", spec.place);
  Random unused{0};
  return draw_deck(spec, {}, kinds, group_size(board), unused);
}

int most_kinds_on(const Board& board) {
  const KindIndex fixed(tile_kinds(board));
  const int group = group_size(board);
  auto spare = static_cast<int>(std::ranges::count(fixed.of_tile, -1));
  for (const KindCount& entry : fixed.kinds) spare -= (group - entry.count % group) % group;
  return spare / group + static_cast<int>(fixed.kinds.size());
}

void require_whole_groups(int tiles, int group, const std::string& of, Place place) {
  if (tiles % group == 0) return;
  throw InputError(place, fmt::format("{} tiles{} cannot be cleared {} at a time; {} would do", tiles,
                                      of.empty() ? "" : " in " + of, group, nearest_multiples(tiles, group)));
}

std::vector<KindCount> draw_deck(const DeckSpec& spec, const std::vector<KindCount>& own,
                                 const std::vector<std::string>& kinds, int group, Random& random) {
  Counts fixed;
  for (const KindCount& entry : KindIndex(kinds).kinds) fixed[entry.kind] = entry.count;
  const auto blanks = static_cast<int>(std::ranges::count(kinds, ""));
  if (spec.kinds.min > 0) return deal_evenly(spec, fixed, blanks, group, random);
  const std::vector<KindCount>& deck = spec.counts.empty() ? own : spec.counts;
  if (deck.empty()) throw InputError(spec.place, "the spec needs a 'deck', such as {kinds: 12}");
  require_exact(deck, fixed, blanks, group, spec.place);
  return deck;
}

}  // namespace tileproof
