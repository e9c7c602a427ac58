#pragma once

// Every plain game, each with its `start_game`.
#include "check/edge/game.hpp"
#include "check/link/game.hpp"
#include "check/match3/game.hpp"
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
