#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "model/match3/view.hpp"
#include "model/verdict.hpp"

namespace tileproof {

// The rules of match3, written to be obviously right. The search shares none of this code.
class Match3Game {
 public:
  explicit Match3Game(const Match3Board& board);

  // Plays a move, or changes nothing and says why it is illegal.
  std::optional<std::string> play(const std::string& move);

  [[nodiscard]] Outcome outcome() const;
  [[nodiscard]] std::string status() const;
  [[nodiscard]] std::vector<int> scores() const { return {score_}; }
  [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }
  [[nodiscard]] Frame last_frame() const;

  // For proofs. Games with the same `state` after as many moves have the same future.
  [[nodiscard]] Moves legal_moves() const;
  [[nodiscard]] std::string state() const;
  // A bound that shows that the goal is out of reach, in words.
  [[nodiscard]] std::optional<std::string> hopeless() const;
  // About the most memory that a copy takes.
  [[nodiscard]] std::size_t bytes() const { return 1000 + cells_.size() * sizeof(Match3Cell); }

 private:
  using Cells = std::set<Cell>;

  [[nodiscard]] bool on_grid(Cell cell) const;
  [[nodiscard]] const Match3Cell& at(Cell cell) const { return cells_[cell.row * level_->width + cell.col]; }
  Match3Cell& at(Cell cell) { return cells_[cell.row * level_->width + cell.col]; }
  [[nodiscard]] std::vector<Cell> all_cells() const;
  [[nodiscard]] std::vector<Cell> neighbours(Cell cell) const;

  // How many tiles of its kind lie in a row with this one, itself included, if `a` and `b` change places.
  [[nodiscard]] int line_through(Cell cell, Cell step, Cell a = {}, Cell b = {}) const;
  [[nodiscard]] bool is_swap(Cell a, Cell b) const;
  [[nodiscard]] Moves swaps(std::size_t most) const;
  [[nodiscard]] Match3Goal still_to_do() const;

  // Whether three cells in a line, none of them a hole, include this one.
  [[nodiscard]] bool has_room_for_run(Cell cell) const;
  [[nodiscard]] std::optional<std::string> unreachable_obstacle() const;

  void exchange(Cell a, Cell b);
  void settle(Cells struck, Cells spent);
  void cascade(Cells struck, Cells spent);
  [[nodiscard]] std::map<Cell, Match3Cell> specials_made(Cells runs, bool by_the_swap) const;
  [[nodiscard]] Cells blast_of(Cell cell) const;
  Cells strike(const Cells& runs, Cells hit, Cells spent);
  void refill(const Cells& empty);

  std::shared_ptr<const Match3Board> level_;
  std::vector<Match3Cell> cells_;
  std::vector<int> dropped_;  // each column's place in its queue
  std::map<std::string, int> collected_;
  int score_ = 0;
  int moves_ = 0;
  bool endless_ = false;
  std::vector<Cell> swapped_;
  std::vector<std::string> notes_;  // on the last move
};

inline Match3Game start_game(const Match3Board& board) { return Match3Game(board); }

}  // namespace tileproof
