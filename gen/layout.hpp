#pragma once

#include <vector>

#include "model/design.hpp"
#include "model/random.hpp"
#include "model/spec.hpp"

namespace tileproof {

// A board with blank tiles, and the tiles to deal onto them.
struct Undealt {
  Board board;
  std::vector<KindCount> deck;
};

// The layout and deck of level `number`.
Undealt lay_out(const Spec& spec, int number, Random& random);

// The layout and deck of a spec that has just one of each, for dealing by seed.
Level only_layout(const Spec& spec);

// Throws if some chapter of the spec cannot be met, and says what would do.
void require_feasible(const Spec& spec);

// The rest is for each game's own `lay_out`, `require_feasible` and `require_fixed`. The last throws unless
// the chapter gives one board, with nothing left to chance but its deal.

// With the chapter's deck drawn for it, in a game won by clearing.
Undealt with_deck(const Level& layout, const Chapter& chapter, Random& random);

// Throws unless the chapter's deck can be dealt onto a layout with these kinds and cleared.
void require_clearable(const Chapter& chapter, const std::vector<std::string>& kinds,
                       const Level& layout = {});

// The same for each of its fixed layouts.
void require_clearable_layouts(const Chapter& chapter);

// How many layouts it takes in turn, where `design` serves if it fixes none.
int count_layouts(const Chapter& chapter, const GridDesign& design);

void require_one_layout(bool has_one, const Chapter& chapter);

}  // namespace tileproof
