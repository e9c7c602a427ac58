#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "model/frame.hpp"
#include "model/link.hpp"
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
  [[nodiscard]] const Frame& last_frame() const { return frame_; }

  // The board as it stands.
  [[nodiscard]] LinkBoard board() const;

 private:
  static constexpr int vacant = -1;
  static constexpr int blocked = -2;

  [[nodiscard]] bool on_grid(Cell cell) const;

  // A tile's number, `vacant` or `blocked`.
  [[nodiscard]] int at(Cell cell) const;
  [[nodiscard]] std::size_t index(Cell cell) const {
    return (cell.row + 1) * (start_.width + 2) + cell.col + 1;
  }

  // The corners of a path with the fewest turns from a cell to another that `wanted` accepts. Empty if none.
  [[nodiscard]] std::vector<Cell> path_from(Cell start, const std::function<bool(Cell)>& wanted) const;

  void apply_gravity(Cell a, Cell b);
  void pack(Cell first, Cell step, int length);

  LinkBoard start_;
  std::vector<std::string> kinds_;
  std::vector<int> grid_;  // with the ring
  int left_;
  bool settled_ = false;
  Frame frame_;
};

inline LinkGame start_game(const LinkBoard& board) { return LinkGame(board); }

}  // namespace tileproof
