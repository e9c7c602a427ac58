#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "check/edge/map.hpp"
#include "model/edge/view.hpp"
#include "model/verdict.hpp"

namespace tileproof {

// The rules of edge, written to be obviously right. The search shares none of this code.
class EdgeGame {
 public:
  explicit EdgeGame(const EdgeBoard& board);

  // Plays a move, or changes nothing and says why it is illegal.
  std::optional<std::string> play(const std::string& move);

  [[nodiscard]] Outcome outcome() const;
  [[nodiscard]] std::string status() const;
  [[nodiscard]] const std::vector<int>& scores() const { return scores_; }
  [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }
  [[nodiscard]] Frame last_frame() const;

  // For proofs. Games with the same `state` after as many moves have the same future.
  [[nodiscard]] Moves legal_moves() const;
  [[nodiscard]] std::string state() const;
  // A bound that shows that the goal is out of reach, in words.
  [[nodiscard]] std::optional<std::string> hopeless() const;
  // About the most memory that a copy takes.
  [[nodiscard]] std::size_t bytes() const { return 1000 + 400 * (level_->down.size() + level_->deck.size()); }

 private:
  [[nodiscard]] int tiles_left() const { return static_cast<int>(level_->deck.size()) - drawn_; }
  [[nodiscard]] const EdgeTile& deck_tile(int index) const { return *level_->find_tile(level_->deck[index]); }
  [[nodiscard]] int player() const {
    return static_cast<int>(laid_.size() - level_->down.size()) % level_->rules.players;
  }
  [[nodiscard]] int supply_of(int player) const;
  // Of the tile in hand.
  [[nodiscard]] std::vector<LaidTile> placements(std::size_t most) const;
  // `map` holds the new tile.
  [[nodiscard]] std::optional<std::string> claim_fault(const EdgeMap& map, const EdgeMap::Piece& piece) const;
  // The gaps that a city or a road runs into.
  [[nodiscard]] std::set<Cell> open_gaps() const;

  void pay(bool at_the_end);
  void draw();

  [[nodiscard]] std::optional<std::string> unclosable() const;
  [[nodiscard]] int score_bound() const;

  std::shared_ptr<const EdgeBoard> level_;
  EdgeMap map_;
  std::vector<LaidTile> laid_;
  std::vector<Follower> followers_;
  std::vector<int> scores_;
  int drawn_ = 0;
  std::string move_;
  std::vector<std::string> notes_;  // on the last move
};

inline EdgeGame start_game(const EdgeBoard& board) { return EdgeGame(board); }

}  // namespace tileproof
