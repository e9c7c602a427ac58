#include "check/replay.hpp"

#include <fmt/core.h>

#include "check/link_game.hpp"
#include "check/stack_game.hpp"
#include "model/text.hpp"

namespace tileproof {
namespace {

template <class Game>
Replay replay_game(Game game, const Moves& moves) {
  int played = 0;
  for (const std::string& move : moves) {
    if (const auto fault = game.play(move)) {
      return {Outcome::illegal, played, fmt::format("move {} ({}): {}", played + 1, in_quotes(move), *fault)};
    }
    ++played;
  }
  const Outcome outcome = game.outcome();
  return {outcome, played, outcome == Outcome::won ? "" : game.status()};
}

}  // namespace

Replay replay(const Board& board, const Moves& moves) {
  return std::visit([&](const auto& b) { return replay_game(start_game(b), moves); }, board);
}

std::vector<Frame> frames_of(const Board& board, const Moves& moves) {
  const auto record = [&](auto game) {
    std::vector<Frame> frames;
    for (const std::string& move : moves) {
      if (game.play(move)) break;
      frames.push_back(game.last_frame());
    }
    return frames;
  };
  return std::visit([&](const auto& b) { return record(start_game(b)); }, board);
}

}  // namespace tileproof
