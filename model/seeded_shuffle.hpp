#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/error.hpp"
#include "model/kinds.hpp"
#include "model/random.hpp"

// The orders that a seed gives a deck. Games make the same ones, by the steps in docs/dealing.md. An order
// names each tile by the index of its kind in the deck.
namespace tileproof {

using DealSeed = std::array<std::uint32_t, 4>;

// "A,B,C,D", and back. The last throws, and names the option.
std::string deal_seed_text(DealSeed seed);
std::optional<DealSeed> deal_seed_in(std::string_view text);
DealSeed parse_deal_seed(std::string_view text);

DealSeed draw_deal_seed(Random& random);

// Sheep-a-Sheep's own shuffle, in which every order is as likely as any other.
std::vector<int> shuffled_order(const std::vector<KindCount>& deck, DealSeed seed);

// Whole groups in a random order, after which each place takes one of the next `window` tiles.
std::vector<int> windowed_order(const std::vector<KindCount>& deck, int group, int window, DealSeed seed);

// Throws unless the deck has one tile for each blank.
void require_deck_for(std::size_t blanks, const std::vector<KindCount>& deck, Place place = {});

// Fills the blanks among `kinds` in the shuffled order.
void deal_by_seed(std::vector<std::string>& kinds, const std::vector<KindCount>& deck, DealSeed seed);

}  // namespace tileproof
