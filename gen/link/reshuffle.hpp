#pragma once

#include <cstdint>

#include "model/link/board.hpp"
#include "model/verdict.hpp"

namespace tileproof {

struct Reshuffled {
  // `solvable` with a replayed solution of `board`; `unsolvable` if no arrangement can be won; `unknown` if
  // the budget ran out. In the last two cases the board is as it was.
  Decision decision;
  LinkBoard board;
};

// Rearranges the kinds over the same cells so that all the rest of the board can be cleared.
Reshuffled reshuffle(const LinkBoard& board, std::uint64_t seed, const SearchOptions& options);

}  // namespace tileproof
