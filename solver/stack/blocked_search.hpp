#pragma once

#include <optional>

#include "solver/rounds.hpp"
#include "solver/stack/search.hpp"

// What the functions of search.hpp turn to while a board has blockers.
namespace tileproof {

Decision search_with_blockers(const StackStanding& standing, const KindIndex& kinds, Meter& meter,
                              StackShortcuts wanted);
Decision search_alone_with_blockers(const StackStanding& standing, const KindIndex& kinds, Meter& meter,
                                    StackShortcuts wanted);
Attempt attempt_with_blockers(const StackStanding& standing, const KindIndex& kinds, Meter& meter,
                              StackShortcuts wanted);

// Searches the `lenient_board` for so many nodes, on one thread. Only `unsolvable` holds for the real one.
Decision search_leniently(StackStanding standing, const KindIndex& kinds, std::int64_t nodes, Meter& meter);

// That search as a strategy, which never says `solvable`. Once the lenient board is won, it has no more to
// tell.
Strategy lenient_refuter(const StackStanding& standing, const KindIndex& kinds, Meter& meter);

}  // namespace tileproof
