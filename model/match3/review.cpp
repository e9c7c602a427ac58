#include "model/match3/review.hpp"

#include <algorithm>

#include "model/match3/draw.hpp"

namespace tileproof {

// Each column's drops stand above it, in the order in which they fall.
std::vector<Mark> marks_of(const Match3Board& board, Reflection reflection) {
  const std::vector<std::string> names = all_kinds(board);
  const std::vector<int> kinds = drawn_grid(board, board.seed);
  std::vector<Mark> marks;
  for (int i = 0; i < std::ssize(board.cells); ++i) {
    Match3Cell pieces = board.cells[i];
    pieces.kind.clear();
    const Cell cell{i / board.width, i % board.width};
    marks.push_back({reflection.of({1.0 * cell.col, 1.0 * cell.row}), kinds[i] < 0 ? "" : names[kinds[i]],
                     hash_of_text(cell_token(pieces))});
  }
  for (int col = 0; col < std::ssize(board.drops); ++col) {
    for (int drop = 0; drop < std::ssize(board.drops[col]); ++drop)
      marks.push_back({reflection.of({1.0 * col, -1.0 - drop}), board.drops[col][drop]});
  }
  for (std::size_t i = 0; i < board.palette.size() && board.drops.empty(); ++i)
    marks.push_back({.kind = board.palette[i], .state = hash_of({board.seed, i})});
  return marks;
}

// Tiles fall, so only left and right can change places.
std::span<const Reflection> reflections_of(const Match3Board& /*board*/) {
  return std::span(all_reflections).first(2);
}

std::string terms_of(const Match3Board& board) {
  Match3Goal goal = board.goal;
  std::ranges::sort(goal.collect, {}, &KindCount::kind);
  const std::string seed = board.rules.reshuffle ? ", seed " + std::to_string(board.seed) : "";
  return describe_rules(board) + ", " + describe_goal(goal) + seed;
}

}  // namespace tileproof
