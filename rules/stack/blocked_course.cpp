#include "rules/stack/blocked_course.hpp"

#include "model/limits.hpp"
#include "model/random.hpp"

namespace tileproof {

BlockedCourse::BlockedCourse(const Course& course, const StackBoard& board,
                             const std::vector<Neighbours>& neighbours)
    : tiles(course.tiles.size()) {
  std::vector<int> number(board.tiles.size(), Neighbours::none);
  for (int t = 0; t < std::ssize(tiles); ++t) number[course.tiles[t].index] = t;
  const auto renumber = [&](const std::vector<int>& indices) {
    std::vector<int> numbers;
    for (const int index : indices) {
      if (number[index] == Neighbours::none) continue;
      numbers.push_back(number[index]);
      tiles[number[index]].is_inert = false;
    }
    return numbers;
  };
  const auto add_counter = [&](Counter counter) {
    if (counter.start == 0) return;
    counter.hash = scramble(limits::stack_tiles + counters.size() + 1);
    tiles[counter.tile].counters.push_back(static_cast<int>(counters.size()));
    counters.push_back(counter);
  };
  for (int t = 0; t < std::ssize(tiles); ++t) {
    const StackTile& own = board.tiles[course.tiles[t].index];
    const Neighbours& near = neighbours[course.tiles[t].index];
    Tile& tile = tiles[t];
    tile.of_lock = renumber(near.of_lock);
    tile.left = renumber(near.left);
    tile.right = renumber(near.right);
    if (near.partner != Neighbours::none) tile.partner = number[near.partner];
    tile.is_second = near.is_second;
    add_counter({.tile = t, .start = own.lock.hits, .by = own.lock.by});
    add_counter({.tile = t, .start = own.fuse, .is_fuse = true});
    tile.is_blocked = !tile.counters.empty() || tile.partner != Neighbours::none ||
                      (!tile.left.empty() && !tile.right.empty());
    if (tile.is_blocked) tile.is_inert = false;
  }
}

}  // namespace tileproof
