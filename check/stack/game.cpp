#include "check/stack/game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "model/support/text.hpp"

namespace tileproof {

bool lies_on(const StackBoard& board, int upper, int lower) {
  const StackTile& a = board.tiles[upper];
  const StackTile& b = board.tiles[lower];
  return a.layer > b.layer && std::abs(a.x - b.x) < board.tile_width - StackBoard::tolerance &&
         std::abs(a.y - b.y) < board.tile_height - StackBoard::tolerance;
}

StackGame::StackGame(StackBoard board)
    : board_(std::move(board)), picked_(board_.tiles.size()), left_(static_cast<int>(board_.tiles.size())) {}

std::optional<int> StackGame::blocker_of(int tile) const {
  if (!board_.covers.empty()) {
    for (const Cover cover : board_.covers) {
      if (cover.lower == tile && !picked_[cover.upper]) return cover.upper;
    }
    return std::nullopt;
  }
  for (int other = 0; other < std::ssize(board_.tiles); ++other) {
    if (!picked_[other] && lies_on(board_, other, tile)) return other;
  }
  return std::nullopt;
}

std::optional<std::string> StackGame::play(const std::string& move) {
  if (outcome() != Outcome::unfinished) return "the game is already over";
  const auto number = whole_number(move);
  if (!number || *number >= board_.tiles.size()) {
    return fmt::format("a move is the number of a tile, from 0 to {}", board_.tiles.size() - 1);
  }
  const int tile = static_cast<int>(*number);
  if (picked_[tile]) return fmt::format("tile {} is already picked", tile);
  if (const auto blocker = blocker_of(tile))
    return fmt::format("tile {} is covered by tile {}", tile, *blocker);

  picked_[tile] = true;
  last_ = tile;
  --left_;
  const auto alike = [&](int held) { return board_.tiles[held].kind == board_.tiles[tile].kind; };
  const auto first_alike = std::ranges::find_if(tray_, alike);
  tray_.insert(std::find_if_not(first_alike, tray_.end(), alike), tile);
  if (std::ranges::count_if(tray_, alike) == board_.rules.match) std::erase_if(tray_, alike);
  return std::nullopt;
}

Outcome StackGame::outcome() const {
  if (std::ssize(tray_) >= board_.rules.tray) return Outcome::lost;
  if (left_ > 0) return Outcome::unfinished;
  return tray_.empty() ? Outcome::won : Outcome::lost;
}

std::string StackGame::status() const {
  if (std::ssize(tray_) >= board_.rules.tray) return fmt::format("the tray of {} is full", board_.rules.tray);
  return fmt::format("{} left on the board and {} in the tray", counted(left_, "tile"), tray_.size());
}

Moves StackGame::legal_moves() const {
  Moves moves;
  for (int tile = 0; tile < std::ssize(picked_) && outcome() == Outcome::unfinished; ++tile) {
    if (!picked_[tile] && !blocker_of(tile)) moves.push_back(std::to_string(tile));
  }
  return moves;
}

}  // namespace tileproof
