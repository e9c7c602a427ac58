#include "formats/dealer.hpp"

#include <fmt/format.h>

#include "formats/deck.hpp"
#include "model/dealing.hpp"
#include "model/limits.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

void read_own_deck(const Tree& value, Level& level) {
  const DeckSpec deck = read_deck(value);
  level.deck = deck.counts;
  if (!deck.counts.empty() || !is_layout(level)) return;
  warn_of_kinds_like_a_range(value, level.warnings);
  level.deck = fixed_deck(deck, level.board);
}

void read_own_dealer(const Tree& value, const Fields& fields, Level& level) {
  const Range window = read_dealer(value);
  if (window.is_open()) refuse_value(*value.find("window"), "one number in a level");
  level.window = window.min;
  if (level.window > 0) warn_if_format_1(fields, "'dealer'", level.warnings);
}

std::vector<DealSeed> read_deal_seeds(const Tree& list) {
  if (as_list(list).size() > limits::deal_seeds)
    throw InputError(list.place, fmt::format("'deal_seeds' is past the limit of {}", limits::deal_seeds));
  std::vector<DealSeed> seeds;
  seeds.reserve(list.items.size());
  for (const Tree& item : list.items) seeds.push_back(as_deal_seed(item));
  return seeds;
}

}  // namespace

DealSeed as_deal_seed(const Tree& value) {
  std::string text = value.text;
  if (value.is_list()) {
    for (const Tree& word : value.items) text += as_text(word) + ' ';
  }
  const std::optional<DealSeed> seed = deal_seed_in(text);
  if (!seed)
    refuse_value(value, "a deal seed: four numbers from 0 to 4294967295 in quotes, as in \"1,2,3,4\"");
  return *seed;
}

Range read_dealer(const Tree& value) {
  if (value.is_map()) return as_range(Fields(value, {"window"}).required("window"), 1, limits::window);
  if (lower_case(value.text) != "shuffle") refuse_value(value, "'shuffle', or a window such as {window: 12}");
  return {};
}

void read_dealing(const Fields& fields, Level& level) {
  if (const Tree* deck = fields.find("deck")) read_own_deck(*deck, level);
  if (const Tree* dealer = fields.find("dealer")) read_own_dealer(*dealer, fields, level);
  level.deal_seeds = read_deal_seeds(fields.optional("deal_seeds"));
  if (is_layout(level)) return;
  for (const char* key : {"deck", "dealer", "deal_seeds"}) {
    const Tree* idle = fields.find(key);
    if (idle == nullptr || (idle->key == "deck" && !level.deck.empty())) continue;
    level.warnings.push_back({idle->key_place, fmt::format("'{}' is not applied: no tile is blank", key)});
  }
  level.window = 0;
  level.deal_seeds.clear();
}

void write_dealing(const Level& layout, Tree& tree) {
  if (!layout.deck.empty()) tree.set("deck", deck_tree(layout.deck));
  if (layout.window > 0) {
    tree.set("dealer", Tree::map().set("window", layout.window));
    tree.set("format", extended_format_version);
  }
  Tree seeds = Tree::list();
  for (const DealSeed& seed : layout.deal_seeds) seeds.items.push_back(Tree::of(deal_seed_text(seed)));
  if (!seeds.items.empty()) tree.set("deal_seeds", std::move(seeds));
}

}  // namespace tileproof
