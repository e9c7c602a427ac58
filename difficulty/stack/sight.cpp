#include "difficulty/stack/sight.hpp"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace tileproof {
namespace {

constexpr double one_quarter_shortfall = 0.4;  // how much harder a tile is to notice by one quarter alone

}  // namespace

DigSets::DigSets(const CoverGraph& graph)
    : words_((graph.size() + 63) / 64), place_(graph.size()), sets_(graph.size() * words_) {
  for (int place = 0; place < graph.size(); ++place) {
    const int tile = graph.top_down[place];
    place_[tile] = place;
    const std::span set(&sets_[tile * words_], words_);
    flip(set, tile);
    for (const int upper : graph.above[tile])
      std::ranges::transform(set, of(upper), set.begin(), std::bit_or());
  }
}

Sight::Sight(const StackBoard& board, const StackState& state, const DigSets& digs)
    : hides_(state.size()),
      first_hiders_(quarters * hides_.size()),
      first_quarters_showing_(state.size()),
      list_start_(state.kinds() + 1),
      noticed_(state.size()),
      noticed_count_(state.free().size()),
      is_noticed_(state.size()) {
  for (int tile = 0; tile < state.size(); ++tile) {
    ++list_start_[state.kind_of(tile) + 1];
    if (board.tiles[tile].hidden || state.graph().above[tile].empty()) continue;
    find_hiders(board, state.graph(), digs, tile);
    if (first_quarters_showing_[tile] > 0) first_showing_.push_back(tile);
  }
  std::partial_sum(list_start_.begin(), list_start_.end(), list_start_.begin());
  showing_.reserve(state.size());
}

// With a list of `covers`, layers need not agree with it. A tile hides what it lies over by either account.
void Sight::find_hiders(const StackBoard& board, const CoverGraph& graph, const DigSets& digs, int tile) {
  const StackTile& lower = board.tiles[tile];
  std::vector<int> over;
  for (const int other : graph.top_down | std::views::reverse) {
    const StackTile& upper = board.tiles[other];
    if (other == tile || !board.overlap(upper, lower)) continue;
    if (upper.layer > lower.layer || digs.has(digs.of(tile), other)) over.push_back(other);
  }

  std::vector<std::uint64_t> gone_earlier(digs.words());  // than a hider that is already counted
  for (int quarter = 0; quarter < quarters; ++quarter) {
    const double x = lower.x + (quarter % 2 == 0 ? 0.25 : 0.75) * board.tile_width;
    const double y = lower.y + (quarter < 2 ? 0.25 : 0.75) * board.tile_height;
    const int number = quarters * tile + quarter;
    std::ranges::fill(gone_earlier, 0);
    for (const int other : over) {
      if (!board.has_point(board.tiles[other], x, y) || digs.has(gone_earlier, other)) continue;
      hides_[other].push_back(number);
      ++first_hiders_[number];
      std::ranges::transform(gone_earlier, digs.of(other), gone_earlier.begin(), std::bit_or());
    }
    if (first_hiders_[number] == 0) ++first_quarters_showing_[tile];
  }
}

void Sight::restart() {
  hiders_ = first_hiders_;
  quarters_showing_ = first_quarters_showing_;
  showing_ = first_showing_;
  std::ranges::fill(is_noticed_, 0);
}

// No branch here depends on the dice, since it would be mispredicted on every other tile.
void Sight::look(const StackState& state, double chance, Random& random) {
  constexpr int die_bits = 8;
  constexpr unsigned faces = 1U << die_bits;
  constexpr std::size_t dice_per_draw = 64 / die_bits;
  const auto by_more_quarters = static_cast<unsigned>(faces * chance);
  const auto by_one_quarter =
      static_cast<unsigned>(faces * chance * (1 - one_quarter_shortfall * (1 - chance)));

  std::ranges::fill(noticed_count_, 0);
  std::size_t kept = 0;
  std::uint64_t dice = 0;
  for (std::size_t i = 0; i < showing_.size(); ++i) {
    dice = i % dice_per_draw == 0 ? random.next() : dice >> die_bits;
    const int tile = showing_[i];
    const int kind = state.kind_of(tile);
    const unsigned covered = state.blockers_of(tile) > 0 ? 1 : 0;
    const unsigned needed = quarters_showing_[tile] > 1 ? by_more_quarters : by_one_quarter;
    const unsigned noticed = covered & (dice % faces < needed ? 1 : 0);
    showing_[kept] = tile;
    kept += covered;
    noticed_[list_start_[kind] + noticed_count_[kind]] = tile;
    noticed_count_[kind] = static_cast<std::int16_t>(noticed_count_[kind] + noticed);
    is_noticed_[tile] = static_cast<int>(noticed);
  }
  showing_.resize(kept);
}

}  // namespace tileproof
