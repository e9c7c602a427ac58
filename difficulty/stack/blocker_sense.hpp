#pragma once

#include "model/random.hpp"
#include "rules/stack/state.hpp"

namespace tileproof {

// What a player that understands blockers does before it chooses a move. It narrows the moves on offer to
// those that deal with a short fuse, and leaves out a tie that would overflow the tray, and a move that takes
// the neighbours that a covered lock still needs. It never leaves none. A tie is on offer by both its tiles.
//
// With the chance `overlook` it heeds none of that, at this move. The board must have blockers, and it must
// be called only once before each move.
void heed_blockers(StackState& state, double overlook, Random& random);

}  // namespace tileproof
