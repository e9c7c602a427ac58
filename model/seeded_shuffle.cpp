#include "model/seeded_shuffle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "model/error.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

// The game's variant of xorshift128+.
class DealDraws {
 public:
  explicit DealDraws(DealSeed seed)
      : a_(std::uint64_t{seed[0]} << 32 | seed[1]), b_(std::uint64_t{seed[2]} << 32 | seed[3]) {
    next();
  }

  std::size_t below(std::size_t count) {
    return static_cast<std::size_t>(next() * static_cast<double>(count));
  }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t size = items.size(); size > 0; --size) std::swap(items[size - 1], items[below(size)]);
  }

 private:
  double next() {
    const double draw = static_cast<double>((a_ + b_) >> 12) * 0x1p-52;
    const std::uint64_t x = a_ ^ a_ << 23;
    a_ = b_;
    b_ = x ^ b_ ^ x >> 18 ^ b_ >> 5;
    return draw;
  }

  std::uint64_t a_;
  std::uint64_t b_;
};

}  // namespace

std::string deal_seed_text(DealSeed seed) {
  return fmt::format("{},{},{},{}", seed[0], seed[1], seed[2], seed[3]);
}

std::optional<DealSeed> deal_seed_in(std::string_view text) {
  std::string spaced(text);
  std::ranges::replace_if(spaced, [](char c) { return c == ',' || c == '[' || c == ']'; }, ' ');
  const std::vector<std::string> parts = words(spaced);
  DealSeed seed{};
  if (parts.size() != seed.size()) return std::nullopt;
  for (std::size_t i = 0; i < seed.size(); ++i) {
    const std::optional<std::uint64_t> word = whole_number(parts[i]);
    if (!word || *word > std::numeric_limits<std::uint32_t>::max()) return std::nullopt;
    seed[i] = static_cast<std::uint32_t>(*word);
  }
  return seed;
}

DealSeed parse_deal_seed(std::string_view text) {
  if (const std::optional<DealSeed> seed = deal_seed_in(text)) return *seed;
  throw InputError("--deal-seed takes four numbers from 0 to 4294967295, as in 1,2,3,4, not " +
                   in_quotes(text));
}

DealSeed draw_deal_seed(Random& random) {
  DealSeed seed{};
  for (std::uint32_t& word : seed) word = static_cast<std::uint32_t>(random.next() >> 32);
  return seed;
}

std::vector<int> shuffled_order(const std::vector<KindCount>& deck, DealSeed seed) {
  std::vector<int> order;
  for (int kind = 0; kind < std::ssize(deck); ++kind) order.insert(order.end(), deck[kind].count, kind);
  DealDraws(seed).shuffle(order);
  std::ranges::reverse(order);
  return order;
}

std::vector<int> windowed_order(const std::vector<KindCount>& deck, int group, int window, DealSeed seed) {
  struct Group {
    int kind;
    int tiles;  // fewer than a whole group where the layout holds the others
  };
  std::vector<Group> groups;
  for (int kind = 0; kind < std::ssize(deck); ++kind) {
    for (int left = deck[kind].count; left > 0; left -= group)
      groups.push_back({kind, std::min(left, group)});
  }
  DealDraws draws(seed);
  draws.shuffle(groups);
  std::vector<int> order;
  for (const auto [kind, tiles] : groups) order.insert(order.end(), tiles, kind);
  for (std::size_t place = 0; place < order.size(); ++place) {
    const std::size_t in_reach = std::min<std::size_t>(window, order.size() - place);
    std::swap(order[place], order[place + draws.below(in_reach)]);
  }
  return order;
}

void require_deck_for(std::size_t blanks, const std::vector<KindCount>& deck, Place place) {
  if (std::cmp_equal(blanks, total_tiles(deck))) return;
  throw InputError(place, fmt::format("the deck holds {}, but the layout has {} to deal",
                                      counted(total_tiles(deck), "tile"), blanks));
}

void deal_by_seed(std::vector<std::string>& kinds, const std::vector<KindCount>& deck, DealSeed seed) {
  require_deck_for(std::ranges::count(kinds, ""), deck);
  const std::vector<int> order = shuffled_order(deck, seed);
  auto next = order.begin();
  for (std::string& kind : kinds) {
    if (kind.empty()) kind = deck[*next++].kind;
  }
}

}  // namespace tileproof
