#pragma once

#include <string>
#include <vector>

#include "model/design.hpp"
#include "model/random.hpp"
#include "model/spec.hpp"

namespace tileproof {

// The board of level `number` with blank tiles and its blockers, and its deck and dealer. The chapter is as
// at that level.
Level lay_out(const Chapter& chapter, int number, Stretch stretch, Random& random);

// The layout of a spec that has just one, and one deck, for dealing by seed.
Level only_layout(const Spec& spec);
bool has_only_layout(const Spec& spec);

// Each throws if some level cannot be made, and says what would do.
void require_feasible(const Spec& spec);
void require_feasible(const Chapter& chapter);

// The rest is for each game's own `lay_out`, `require_feasible` and `require_fixed`. The last throws unless
// the chapter gives one board, with nothing left to chance but its deal.

// With the chapter's deck and dealer, in a game won by clearing.
Level with_deck(const Level& layout, const Chapter& chapter, int number, const Stretch& stretch,
                Random& random);

// Throws unless the chapter's deck can be dealt onto the layout and cleared.
void require_clearable(const Chapter& chapter, const Level& layout);

// The same for each of its fixed layouts.
void require_clearable_layouts(const Chapter& chapter);

// How many layouts it takes in turn, where `design` serves if it fixes none.
int count_layouts(const Chapter& chapter, const GridDesign& design);

void require_one_layout(bool has_one, const Chapter& chapter);

}  // namespace tileproof
