#include "tasks/game.hpp"

#include "check/games.hpp"
#include "check/replay.hpp"
#include "gen/link/reshuffle.hpp"
#include "model/error.hpp"
#include "rules/link/state.hpp"

namespace tileproof {
namespace {

template <class GameBoard>
std::optional<Frame> first_move(const GameBoard& board, const Moves& moves) {
  const Moves legal = game_after(board, moves).legal_moves();
  return legal.empty() ? std::nullopt : std::optional(Frame{.move = legal[0]});
}

std::optional<Frame> first_move(const StackBoard& board, const Moves& moves) {
  StackGame game = game_after(board, moves);
  for (std::size_t tile = 0; tile < board.tiles.size(); ++tile) {
    if (!game.play(std::to_string(tile))) return game.last_frame();
  }
  return std::nullopt;
}

std::optional<Frame> first_move(const LinkBoard& board, const Moves& moves) {
  const LinkBoard now = game_after(board, moves).board();
  return with_line_type(now, [&]<class Line>(Line) -> std::optional<Frame> {
    const LinkState<Line> state(now);
    const std::optional<TilePair> pair = state.find_move();
    if (!pair) return std::nullopt;
    return Frame{.move = state.text(*pair), .path = state.path(*pair)};
  });
}

}  // namespace

Replay Game::standing() const { return replay(board(), moves()); }

std::vector<Frame> Game::frames() const { return frames_of(board(), moves()); }

std::optional<LinkBoard> Game::as_link_board() const {
  const auto* link = std::get_if<LinkBoard>(&board());
  return link == nullptr ? std::nullopt : std::optional(game_after(*link, moves()).board());
}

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

Decision Game::reshuffle(std::uint64_t seed, const SearchOptions& search) {
  const std::optional<LinkBoard> now = as_link_board();
  if (!now) throw InputError("only a link board can be reshuffled");
  Reshuffled result = tileproof::reshuffle(*now, seed, search);
  if (result.decision.verdict == Verdict::solvable) stages_.push_back({.board = std::move(result.board)});
  return std::move(result.decision);
}

std::optional<Frame> Game::any_move() const {
  return std::visit([&](const auto& b) { return first_move(b, moves()); }, board());
}

}  // namespace tileproof
