#pragma once

#include <cstdint>
#include <optional>

#include "model/result.hpp"
#include "tasks/grade.hpp"

namespace tileproof {

// The point of no return of a lost game on a solvable board. Nothing if so many nodes do not find it.
std::optional<LostGame> find_losing_move(const Board& board, const Moves& solution, const Moves& moves,
                                         std::uint64_t nodes);

// Has the crowd play a solvable level until it has lost a few games, and finds where. The budget is in nodes
// on one thread, so the result is the same on every machine. Nothing for a level that forgives a dead end.
std::optional<Losses> find_losses(const Level& level, const Moves& solution, const Grading& grading);

}  // namespace tileproof
