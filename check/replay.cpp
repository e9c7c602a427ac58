#include "check/replay.hpp"

#include <fmt/format.h>

#include "check/games.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

template <class Game>
Replay replay_game(Game game, const Moves& moves) {
  Replay result;
  const auto take_stock = [&] {
    result.scores = game.scores();
    for (const std::string& note : game.notes())
      result.notes.push_back(result.moves == 0 ? note : fmt::format("move {}: {}", result.moves, note));
  };
  take_stock();
  for (const std::string& move : moves) {
    if (const auto fault = game.play(move)) {
      result.outcome = Outcome::illegal;
      result.reason = fmt::format("move {} ({}): {}", result.moves + 1, in_quotes(move), *fault);
      return result;
    }
    ++result.moves;
    take_stock();
  }
  result.outcome = game.outcome();
  if (result.outcome != Outcome::won) result.reason = game.status();
  return result;
}

}  // namespace

Replay replay(const Board& board, const Moves& moves) {
  return std::visit([&](const auto& b) { return replay_game(start_game(b), moves); }, board);
}

Replay replay(const Board& board, const Moves& moves, TrayBoosters boosters) {
  return std::visit(
      [&]<class B>(const B& b) -> Replay {
        if constexpr (B::Traits::has_tray_boosters) {
          return replay_game(start_game(b, boosters), moves);
        } else {
          throw InputError(fmt::format("{} has no tray, and so none of these boosters", b.game));
        }
      },
      board);
}

Frame opening_frame(const Board& board) {
  if (is_group_board(board)) return {};
  return std::visit([](const auto& b) -> Frame { return start_game(b).last_frame(); }, board);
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
