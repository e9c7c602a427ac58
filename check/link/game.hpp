#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/frame.hpp"
#include "model/link/board.hpp"
#include "model/proof.hpp"
#include "model/verdict.hpp"

namespace tileproof {

// The rules of link, written to be obviously right. The search shares none of this code.
class LinkGame {
 public:
  explicit LinkGame(LinkBoard board);

  // Plays a move, or changes nothing and says why it is illegal.
  std::optional<std::string> play(const std::string& move);

  [[nodiscard]] Outcome outcome() const;
  [[nodiscard]] std::string status() const;
  [[nodiscard]] static std::vector<int> scores() { return {}; }
  [[nodiscard]] static std::vector<std::string> notes() { return {}; }
  [[nodiscard]] Moves legal_moves() const;
  [[nodiscard]] const Frame& last_frame() const { return frame_; }

  // The board as it stands.
  [[nodiscard]] LinkBoard board() const;

  // For proofs. The game after these tiles have gone, in whatever order, from one that is at its start.
  [[nodiscard]] LinkGame without(const std::vector<int>& tiles) const;

  // The two tiles of every legal move.
  [[nodiscard]] std::vector<std::pair<int, int>> open_pairs() const;

  // Whether a path joins two cells, whatever they hold.
  [[nodiscard]] bool joins(Cell a, Cell b) const;

  // Takes a tile away, thaws those beside it, and lets nothing fall.
  void lift(Cell cell);

  [[nodiscard]] bool is_frozen(int tile) const { return frozen_[tile]; }

  // All that the future depends on.
  [[nodiscard]] std::string state() const;
  [[nodiscard]] static bool hopeless() { return false; }

 private:
  static constexpr int vacant = -1;
  static constexpr int blocked = -2;
  static constexpr int first_stone = -3;  // and the others count down from it

  [[nodiscard]] bool on_grid(Cell cell) const;

  // A tile's number, `vacant`, `blocked` or a stone's.
  [[nodiscard]] int at(Cell cell) const {
    const bool within_ring = cell.row >= -1 && cell.col >= -1 && cell.row <= height_ && cell.col <= width_;
    return within_ring ? grid_[index(cell)] : blocked;
  }
  [[nodiscard]] std::size_t index(Cell cell) const { return (cell.row + 1) * (width_ + 2) + cell.col + 1; }

  // The corners of a path with the fewest turns from a cell to a tile, or to `goal`, that `wanted` accepts.
  // Empty if none.
  [[nodiscard]] std::vector<Cell> path_from(Cell start, const std::function<bool(Cell)>& wanted,
                                            std::optional<Cell> goal = {}) const;

  void apply_gravity(Cell a, Cell b);
  void pack_line(Cell head, Cell on, int length, Gravity gravity);
  void pack(Cell first, Cell step, int length);

  [[nodiscard]] const std::string& kind_of(int tile) const { return (*kinds_)[tile]; }
  [[nodiscard]] bool can_take(Cell cell) const { return at(cell) >= 0 && !frozen_[at(cell)]; }
  [[nodiscard]] bool can_match(Cell a, Cell b) const {
    return can_take(a) && can_take(b) && kind_of(at(a)) == kind_of(at(b));
  }

  std::shared_ptr<const LinkBoard> start_;
  std::shared_ptr<const std::vector<std::string>> kinds_;
  int width_;
  int height_;
  std::vector<int> grid_;  // with the ring
  std::vector<bool> frozen_;
  int left_;
  bool settled_ = false;
  Frame frame_;
};

inline LinkGame start_game(const LinkBoard& board) { return LinkGame(board); }

// The verdict on a board with ice that can never thaw, whatever its kinds, which may be blank.
std::optional<Decision> flaw_in_blockers(const LinkBoard& board);

bool check_body(const LinkBoard& board, Method method, const ProofSource& source);

}  // namespace tileproof
