#pragma once

#include <string>
#include <vector>

#include "model/level.hpp"
#include "model/random.hpp"
#include "model/range.hpp"

namespace tileproof {

// The kinds to deal. With none of these given, a layout's file supplies its own deck.
struct DeckSpec {
  // The deck's level 1 knows the first `start` names of the pool, and one more joins them after `every`
  // levels.
  struct Introduction {
    int start = 0;
    int every = 0;  // or 0, if all are known from the start
  };

  Range kinds;                    // dealt evenly
  std::vector<std::string> pool;  // their names, or more names to draw them from
  std::vector<KindCount> counts;  // in place of both
  Introduction introduction;
  Place place;

  // The deck of one level, with its number of kinds `way` along their range, and the names that the level
  // knows. Where it has a choice, it takes no more than `most`.
  [[nodiscard]] DeckSpec chosen_for(int level, double way, int most, Random& random) const;

  // For a deck that is dealt by seed.
  void require_no_choice() const;
};

// The tiles to deal onto the blanks among `kinds`, such that every kind's count is a multiple of `group`.
// Of a range it takes the fewest kinds. `own` is the deck of the layout's file, used if the spec gives none.
// Whether this throws does not depend on `random`, and the error says what would do.
std::vector<KindCount> draw_deck(const DeckSpec& spec, const std::vector<KindCount>& own,
                                 const std::vector<std::string>& kinds, int group, Random& random);

// The same for a board, by a spec that leaves nothing to choose.
std::vector<KindCount> fixed_deck(const DeckSpec& spec, const Board& board);

// The most kinds that an even deck can give the board.
int most_kinds_on(const Board& board);

// Throws unless so many tiles can be cleared. `of` names their layout, or is empty.
void require_whole_groups(int tiles, int group, const std::string& of, Place place);

}  // namespace tileproof
