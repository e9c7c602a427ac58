#include "model/stack/neighbours.hpp"

#include <cmath>

namespace tileproof {
namespace {

bool is_nil(double length) { return std::abs(length) < StackBoard::tolerance; }

void find_neighbours(const StackBoard& board, const StackTile& tile, Neighbours& found) {
  for (int other = 0; other < std::ssize(board.tiles); ++other) {
    if (board.tiles[other].layer != tile.layer) continue;
    const double across = board.tiles[other].x - tile.x;
    const double down = std::abs(board.tiles[other].y - tile.y);
    const bool is_one_across = is_nil(std::abs(across) - board.tile_width);
    const bool is_one_down = tile.lock.by == Lock::By::neighbour && is_nil(down - board.tile_height);
    if (tile.lock.counts_neighbours() && ((is_one_across && is_nil(down)) || (is_one_down && is_nil(across))))
      found.of_lock.push_back(other);
    if (board.rules.sides && is_one_across && down < board.tile_height - StackBoard::tolerance)
      (across < 0 ? found.left : found.right).push_back(other);
  }
}

}  // namespace

std::vector<Neighbours> neighbours_of(const StackBoard& board) {
  std::vector<Neighbours> all(board.tiles.size());
  for (std::size_t tile = 0; tile < all.size(); ++tile) {
    if (board.rules.sides || board.tiles[tile].lock.counts_neighbours())
      find_neighbours(board, board.tiles[tile], all[tile]);
  }
  for (const Tie tie : board.ties) {
    all[tie.first].partner = tie.second;
    all[tie.second].partner = tie.first;
    all[tie.second].is_second = true;
  }
  return all;
}

}  // namespace tileproof
