#include "tasks/game.hpp"

#include "check/games.hpp"
#include "check/replay.hpp"
#include "gen/games.hpp"
#include "model/error.hpp"

namespace tileproof {

Replay Game::standing() const { return replay(board(), moves()); }

std::vector<Frame> Game::frames() const { return frames_of(board(), moves()); }

std::optional<std::string> Game::play(const std::string& move) {
  auto fault = std::visit([&](const auto& b) { return game_after(b, moves()).play(move); }, board());
  if (!fault) stages_.back().moves.push_back(move);
  return fault;
}

bool Game::undo() {
  if (std::ranges::all_of(stages_, [](const Stage& stage) { return stage.moves.empty(); })) return false;
  while (moves().empty()) stages_.pop_back();
  stages_.back().moves.pop_back();
  return true;
}

void Game::restart() {
  stages_.erase(stages_.begin() + 1, stages_.end());
  stages_[0].moves.clear();
}

std::optional<int> Game::reshuffles_left() const {
  const std::optional<int> allowed = std::visit(
      []<class B>(const B& b) -> std::optional<int> {
        if constexpr (B::Traits::can_be_reshuffled) {
          return reshuffles_allowed(b);
        } else {
          return std::nullopt;
        }
      },
      board());
  if (!allowed) return std::nullopt;
  const int used = static_cast<int>(stages_.size()) - 1;
  return *allowed - used;
}

Decision Game::reshuffle(std::uint64_t seed, const SearchOptions& search) {
  if (reshuffles_left() == 0) return {.verdict = Verdict::unsolvable, .reason = "no reshuffle is left"};
  Stage next;
  Decision decision = std::visit(
      [&]<class B>(const B& b) -> Decision {
        if constexpr (B::Traits::can_be_reshuffled) {
          auto result = tileproof::reshuffle(game_after(b, moves()).board(), seed, search);
          next.board = std::move(result.board);
          return result.decision;
        } else {
          throw InputError("only a link board can be reshuffled");
        }
      },
      board());
  if (decision.verdict == Verdict::solvable) stages_.push_back(std::move(next));
  return decision;
}

Moves Game::legal_moves() const {
  return std::visit([&](const auto& b) { return game_after(b, moves()).legal_moves(); }, board());
}

}  // namespace tileproof
