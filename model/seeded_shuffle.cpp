#include "model/seeded_shuffle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "model/error.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

// The game's variant of xorshift128+.
class DealDraws {
 public:
  explicit DealDraws(DealSeed seed)
      : a_(std::uint64_t{seed[0]} << 32 | seed[1]), b_(std::uint64_t{seed[2]} << 32 | seed[3]) {}

  double next() {
    const double draw = static_cast<double>((a_ + b_) >> 12) * 0x1p-52;
    const std::uint64_t x = a_ ^ a_ << 23;
    a_ = b_;
    b_ = x ^ b_ ^ x >> 18 ^ b_ >> 5;
    return draw;
  }

 private:
  std::uint64_t a_;
  std::uint64_t b_;
};

}  // namespace

DealSeed parse_deal_seed(std::string_view text) {
  std::string spaced(text);
  std::ranges::replace_if(spaced, [](char c) { return c == ',' || c == '[' || c == ']'; }, ' ');
  const std::vector<std::string> parts = words(spaced);
  DealSeed seed{};
  for (std::size_t i = 0; i < seed.size(); ++i) {
    const auto word = parts.size() == seed.size() ? whole_number(parts[i]) : std::nullopt;
    if (!word || *word > std::numeric_limits<std::uint32_t>::max()) {
      throw InputError("--deal-seed takes four numbers from 0 to 4294967295, as in 1,2,3,4, not " +
                       in_quotes(text));
    }
    seed[i] = static_cast<std::uint32_t>(*word);
  }
  return seed;
}

void deal_by_seed(std::vector<std::string>& kinds, const std::vector<KindCount>& deck, DealSeed seed) {
  const auto blanks = std::ranges::count(kinds, "");
  if (blanks != total_tiles(deck)) {
    throw InputError(fmt::format("the deck holds {}, but the layout has {} to deal",
                                 counted(total_tiles(deck), "tile"), blanks));
  }
  std::vector<std::string> pool = spread_out(deck);
  DealDraws draws(seed);
  draws.next();
  for (std::size_t size = pool.size(); size > 0; --size) {
    std::swap(pool[size - 1], pool[static_cast<std::size_t>(draws.next() * static_cast<double>(size))]);
  }
  fill_blanks(kinds, std::move(pool));
}

}  // namespace tileproof
