#pragma once

#include "model/level.hpp"
#include "model/verdict.hpp"

namespace tileproof {

// Decides whether the board can be won after the moves `played`, and gives the rest of a solution, which the
// plain checker has replayed. Throws InputError if `played` holds an illegal move.
// More than one job needs the threads of `with_threads`.
Decision solve(const Board& board, const SearchOptions& options, const Moves& played = {});

// The same from the start of a game that has a tray, with the words for these boosters among the moves.
Decision solve_with_boosters(const Board& board, TrayBoosters boosters, const SearchOptions& options);

// The same from the start, except that `hint` is taken for the solution if it replays to a win.
Decision solve_with_hint(const Board& board, const SearchOptions& options, const Moves& hint);

}  // namespace tileproof
