#pragma once

#include <vector>

#include "model/stack/board.hpp"

// How the tiles of a stack lie to each other, worked out afresh at each call, to be obviously right.
namespace tileproof {

// By their places, whatever the board's `covers` say.
bool lies_on(const StackBoard& board, int upper, int lower);

// The tiles that cover this one, and those that it covers.
std::vector<int> tiles_over(const StackBoard& board, int tile);
std::vector<int> tiles_under(const StackBoard& board, int tile);

// The tile, or both of its tie in their order.
std::vector<int> taken_together(const StackBoard& board, int tile);

// Whether taking `other` is a hit on the tile's lock, if that counts neighbours.
bool is_neighbour_of_lock(const StackBoard& board, int tile, int other);

// Whether the rule `sides` holds the tile fast, once the tiles marked are gone.
bool is_hemmed_in(const StackBoard& board, int tile, const std::vector<bool>& gone);

// For each tile, how many are still against its sides under that rule.
class Flanks {
 public:
  explicit Flanks(const StackBoard& board);

  void lift(const StackBoard& board, int tile) { count(board, tile, -1); }
  [[nodiscard]] bool hem_in(int tile) const { return !left_.empty() && left_[tile] > 0 && right_[tile] > 0; }

 private:
  void count(const StackBoard& board, int tile, int change);

  std::vector<int> left_;
  std::vector<int> right_;
};

// Whether a move that takes these tiles hits the lock of an uncovered tile.
bool hits_lock(const StackBoard& board, int tile, const std::vector<int>& taken, bool made_match);

}  // namespace tileproof
