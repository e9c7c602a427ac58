#pragma once

#include <string_view>
#include <vector>

#include "model/level.hpp"

// What a deal seed does to a level of each game.

namespace tileproof {

// Whether a seed changes it: it has blank tiles or random drops, or a deck to shuffle.
bool can_be_dealt(const Level& level);

// Whether it has blank tiles in a game won by clearing, so that it is played only once it is dealt.
bool is_layout(const Level& level);

// Throws InputError unless it has a deck with one tile for each blank one.
void require_dealable(const Level& layout);

// Deals one layout of a game won by clearing, by the layout's own dealer.
class Dealer {
 public:
  // The layout must be dealable, and must outlive it.
  explicit Dealer(const Level& layout);

  // The blank tiles, in the order in which they are dealt.
  [[nodiscard]] const std::vector<int>& tiles() const { return tiles_; }

  // For each of them, the index of its kind in the deck.
  [[nodiscard]] std::vector<int> deal(DealSeed seed) const;

 private:
  const Level& layout_;
  std::vector<int> tiles_;
};

// Throws InputError if its deck does not suit its blank tiles.
Board dealt_board(const Level& level, DealSeed seed);

// Makes the level one of its deals, and drops what was said of all of them.
void deal_in_place(Level& level, DealSeed seed);

// The kind of a tile that stands for whatever it may be dealt.
constexpr std::string_view any_deal = "?";

// With that kind on its blank tiles, for questions whose answers do not depend on the deal.
Board for_any_deal(Board board);

// The digest of its board, or for a layout one that also tells its deck and its dealer.
std::string digest_with_deck(const Level& level);

}  // namespace tileproof
