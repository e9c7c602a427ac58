#pragma once

#include <vector>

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

}  // namespace tileproof
