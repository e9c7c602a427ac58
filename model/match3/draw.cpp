#include "model/match3/draw.hpp"

#include <algorithm>

namespace tileproof {
namespace {

class GridDraw {
 public:
  explicit GridDraw(const Match3Board& board) : board_(board) {
    const std::vector<std::string> names = all_kinds(board);
    for (const Match3Cell& cell : board.cells) {
      const auto name = std::ranges::find(names, cell.kind);
      if (cell.holds_kind() && name == names.end()) blanks_.push_back(static_cast<int>(kinds_.size()));
      kinds_.push_back(name == names.end() ? -1 : static_cast<int>(name - names.begin()));
    }
  }

  std::vector<int> run(std::uint64_t seed) {
    constexpr int attempts = 100;
    Random random{seed};
    for (int attempt = 0; attempt < attempts && !blanks_.empty(); ++attempt) {
      if (fill(random) && has_swap()) break;
    }
    return kinds_;
  }

 private:
  [[nodiscard]] int at(int row, int col) const {
    return row < 0 || col < 0 || row >= board_.height || col >= board_.width
               ? -1
               : kinds_[row * board_.width + col];
  }

  [[nodiscard]] bool is_in_run(int cell) const {
    const int row = cell / board_.width;
    const int col = cell % board_.width;
    const auto reach = [&](int down, int right) {
      int length = 0;
      while (at(row + (length + 1) * down, col + (length + 1) * right) == kinds_[cell]) ++length;
      return length;
    };
    return kinds_[cell] >= 0 && (reach(0, 1) + reach(0, -1) >= 2 || reach(1, 0) + reach(-1, 0) >= 2);
  }

  // Returns false if it could not help making a run.
  bool fill(Random& random) {
    for (const int cell : blanks_) kinds_[cell] = -1;
    bool clean = true;
    std::vector<int> safe;
    for (const int cell : blanks_) {
      safe.clear();
      for (kinds_[cell] = 0; kinds_[cell] < std::ssize(board_.palette); ++kinds_[cell]) {
        if (!is_in_run(cell)) safe.push_back(kinds_[cell]);
      }
      kinds_[cell] = safe.empty() ? random.below(board_.palette.size()) : random.choice(safe);
      clean = clean && !safe.empty();
    }
    return clean;
  }

  bool has_swap() {
    const auto works = [&](int a, int b) {
      if (b >= std::ssize(kinds_) || !board_.cells[a].is_movable() || !board_.cells[b].is_movable())
        return false;
      std::swap(kinds_[a], kinds_[b]);
      const bool run = is_in_run(a) || is_in_run(b);
      std::swap(kinds_[a], kinds_[b]);
      return run;
    };
    for (int cell = 0; cell < std::ssize(kinds_); ++cell) {
      if (works(cell, cell + board_.width) || ((cell + 1) % board_.width != 0 && works(cell, cell + 1)))
        return true;
    }
    return false;
  }

  const Match3Board& board_;
  std::vector<int> kinds_;
  std::vector<int> blanks_;
};

}  // namespace

std::vector<int> drawn_grid(const Match3Board& board, std::uint64_t seed) {
  return GridDraw(board).run(seed);
}

}  // namespace tileproof
