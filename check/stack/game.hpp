#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/frame.hpp"
#include "model/proof.hpp"
#include "model/stack/board.hpp"
#include "model/verdict.hpp"

namespace tileproof {

// By their places, whatever the board's `covers` say.
bool lies_on(const StackBoard& board, int upper, int lower);

// The rules of stack, written to be obviously right. The search shares none of this code.
class StackGame {
 public:
  explicit StackGame(StackBoard board);

  // Plays a move, or changes nothing and says why it is illegal.
  std::optional<std::string> play(const std::string& move);

  [[nodiscard]] Outcome outcome() const;

  // What is left, or what went wrong.
  [[nodiscard]] std::string status() const;
  [[nodiscard]] static std::vector<int> scores() { return {}; }
  [[nodiscard]] static std::vector<std::string> notes() { return {}; }
  [[nodiscard]] Moves legal_moves() const;

  [[nodiscard]] Frame last_frame() const {
    return {.move = std::to_string(last_), .taken = {last_}, .tray = tray_};
  }
  [[nodiscard]] const StackBoard& board() const { return board_; }
  [[nodiscard]] const std::vector<int>& tray() const { return tray_; }

  // A tile that still covers this one.
  [[nodiscard]] std::optional<int> blocker_of(int tile) const;

 private:
  StackBoard board_;
  std::vector<bool> picked_;
  std::vector<int> tray_;
  int left_;
  int last_ = 0;
};

inline StackGame start_game(const StackBoard& board) { return StackGame(board); }

bool check_body(const StackBoard& board, Method method, const ProofSource& source);

}  // namespace tileproof
