#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "check/stack/places.hpp"
#include "model/frame.hpp"
#include "model/proof.hpp"
#include "model/stack/board.hpp"
#include "model/verdict.hpp"

namespace tileproof {

// The rules of stack, written to be obviously right. The search shares none of this code.
class StackGame {
 public:
  // The words for boosters among the moves. Using one is no move of the game: it hits no lock and burns no
  // fuse.
  static constexpr std::string_view move_out = "move_out";
  static constexpr std::string_view slot = "slot";
  static constexpr int tiles_moved_out = 3;

  explicit StackGame(StackBoard board, TrayBoosters boosters = {});

  // Plays a move, or changes nothing and says why it is illegal.
  std::optional<std::string> play(const std::string& move);

  [[nodiscard]] Outcome outcome() const;

  // What is left, or what went wrong.
  [[nodiscard]] std::string status() const;
  [[nodiscard]] static std::vector<int> scores() { return {}; }
  [[nodiscard]] static std::vector<std::string> notes() { return {}; }

  // A tie counts once, by its first tile.
  [[nodiscard]] Moves legal_moves() const;

  [[nodiscard]] const Frame& last_frame() const { return frame_; }
  [[nodiscard]] const StackBoard& board() const { return *board_; }
  [[nodiscard]] const std::vector<int>& tray() const { return tray_; }

  // Moved out of the tray. They lie on no tile and beside none, and have no blockers.
  [[nodiscard]] const std::vector<int>& aside() const { return aside_; }

  // Which tiles have left the board.
  [[nodiscard]] const std::vector<bool>& picked() const { return picked_; }

  // Of the tiles on the board that have had a lock or a fuse.
  [[nodiscard]] const std::vector<Counter>& counters() const { return counters_; }

  // For proofs: all that the future depends on, and whether a lock is plainly past opening.
  [[nodiscard]] std::string state() const;
  [[nodiscard]] bool hopeless() const;

 private:
  [[nodiscard]] int hits_on(int tile) const;
  [[nodiscard]] bool is_free(int tile) const;
  [[nodiscard]] bool can_take(int tile) const;
  [[nodiscard]] std::string why_not_free(int tile) const;
  [[nodiscard]] std::optional<int> burnt_fuse() const;
  [[nodiscard]] bool has_move() const;

  std::optional<std::string> use_booster(const std::string& word);
  void take(const std::vector<int>& tiles);

  // Says whether that made a match.
  bool add_to_tray(int tile);

  std::shared_ptr<const StackBoard> board_;
  TrayBoosters unused_;
  int slots_;
  std::vector<bool> picked_;
  std::vector<int> covers_left_;
  std::vector<Counter> counters_;
  std::vector<int> tray_;
  std::vector<int> aside_;
  Flanks flanks_;
  int left_;  // on the board, or aside
  bool can_jam_;
  Frame frame_;
};

inline StackGame start_game(const StackBoard& board, TrayBoosters boosters = {}) {
  return StackGame(board, boosters);
}

bool check_body(const StackBoard& board, Method method, const ProofSource& source);

}  // namespace tileproof
