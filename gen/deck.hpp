#pragma once

#include <string>
#include <vector>

#include "model/random.hpp"
#include "model/spec.hpp"

namespace tileproof {

// The tiles to deal onto the blanks among `kinds`, such that every kind's count is a multiple of `group`.
// `own` is the deck of the layout's file, used if the spec gives none.
// Whether this throws does not depend on `random`, and the error says what would do.
std::vector<KindCount> draw_deck(const DeckSpec& spec, const std::vector<KindCount>& own,
                                 const std::vector<std::string>& kinds, int group, Random& random);

// "99 or 102".
std::string nearest_multiples(int count, int group);

}  // namespace tileproof
