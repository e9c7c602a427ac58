#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/level.hpp"
#include "model/random.hpp"

// Ways to put a deck on the blank tiles of a layout. The other tiles keep their kinds.
namespace tileproof {

struct Dealt {
  std::vector<std::string> kinds;  // for every tile
  Moves moves;                     // that are likely to win, if the way of dealing knows any
};

// A fair shuffle.
Dealt deal_at_random(const Board& layout, const std::vector<KindCount>& deck, Random& random);

// Clears the layout first and names the tiles afterwards, for layouts where few shuffles can be won.
// Gives nothing if it did not manage to clear the layout.
std::optional<Dealt> deal_in_order(const Board& layout, const std::vector<KindCount>& deck, Random& random);

}  // namespace tileproof
