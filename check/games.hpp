#pragma once

// Each game supplies `start_game(board)`, which gives a plain game with `play`, `outcome`, `status`,
// `scores`, `notes`, `last_frame` and `legal_moves`.
//
// - A game won by clearing also supplies `check_body`, which checks a proof or throws InputError, and returns
//   false if the proof's method does not hold for the board; and `flaw_in_blockers`.
// - The plain game of one with a goal is also `ListsMoves`, as in reachable.hpp, and tells its `bytes`.
#include "check/edge/game.hpp"
#include "check/link/game.hpp"
#include "check/match3/game.hpp"
#include "check/stack/blockers.hpp"
#include "check/stack/game.hpp"

namespace tileproof {

// The moves must be legal.
template <class GameBoard>
auto game_after(const GameBoard& board, const Moves& moves) {
  auto game = start_game(board);
  for (const std::string& move : moves) game.play(move);
  return game;
}

}  // namespace tileproof
