#pragma once

#include "model/frame.hpp"
#include "model/level.hpp"
#include "model/verdict.hpp"

namespace tileproof {

// Plays the moves by the plain rules, up to the first illegal one.
Replay replay(const Board& board, const Moves& moves);

// The same with the words for boosters among them. The game must have those.
Replay replay(const Board& board, const Moves& moves, TrayBoosters boosters);

// The game before its first move, where that may differ from the board: starting runs resolve, and tiles are
// discarded.
Frame opening_frame(const Board& board);

// What each of the moves does, up to the first illegal one.
std::vector<Frame> frames_of(const Board& board, const Moves& moves);

}  // namespace tileproof
