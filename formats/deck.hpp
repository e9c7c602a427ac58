#pragma once

#include "formats/fields.hpp"
#include "model/spec.hpp"

namespace tileproof {

// A number of kinds or a range, with or without a pool; a list of names; or names with counts.
DeckSpec read_deck(const Tree& value);

// `kinds: [5, 12]` names two kinds, which is seldom what is meant.
void warn_of_kinds_like_a_range(const Tree& deck, Warnings& warnings);

// `{carrot: 6}`, `[{kind: carrot, count: 6}]` or `[{carrot: 6}]`.
std::vector<KindCount> read_counts(const Tree& value);

Tree deck_tree(const std::vector<KindCount>& deck);

// For `read_plan` in a game that deals kinds: the chapter's `deck`. It refuses `tiles`.
void read_kinds_to_deal(const Fields& fields, Chapter& chapter);

// For `read_plan` in a game that is won by clearing the board.
void refuse_goal(const Fields& fields, std::string_view game);

}  // namespace tileproof
