#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/frame.hpp"
#include "model/stack/board.hpp"
#include "model/verdict.hpp"

namespace tileproof {

// The verdict on a board with a blocker that can never work, whatever its kinds, which may be blank.
std::optional<Decision> flaw_in_blockers(const StackBoard& board);

// A board without blockers that can be won by the tiles of any win of this one, in some order.
StackBoard lenient_board(const StackBoard& board);

// "2 neighbours taken".
std::string needs_of(Lock lock);

// Whether a lock needs more hits than it has neighbours that are still to move.
bool lacks_neighbours(const StackBoard& board, const std::vector<Counter>& counters,
                      const std::vector<bool>& moved);

// Equal only for equal tiles and counters.
std::string state_text(const std::vector<bool>& moved, const std::vector<Counter>& counters);

}  // namespace tileproof
