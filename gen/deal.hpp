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

// A deal by the layout's own dealer.
Dealt deal_fairly(const Level& layout, Random& random);

// Clears the layout first and names the tiles afterwards, for layouts where few shuffles can be won.
// Gives nothing if it did not manage to clear the layout.
std::optional<Dealt> deal_in_order(const Board& layout, const std::vector<KindCount>& deck, Random& random);

// What a game's `fresh_deal` finds: a new arrangement of a board's own tiles, or that none can be won.
struct FreshDeal {
  std::optional<Dealt> dealt;
  std::string impossible;  // why, if that is proved
};

// A game's `flaw_in_rules` says why no deal of any layout could be won by a board's rules, and what would do.

// Without it, a board that lacked its own would turn into a `Board`, and be passed round for ever.
template <class B>
std::optional<Dealt> deal_in_order(const B& layout, const std::vector<KindCount>& deck,
                                   Random& random) = delete;

}  // namespace tileproof
