#pragma once

#include <cstdint>
#include <vector>

#include "model/stack/neighbours.hpp"
#include "rules/stack/course.hpp"

namespace tileproof {

// The blockers of a course, with its tiles numbered as it numbers them.
//
// Forwards, a counter runs from when its tile is uncovered until it is taken. Backwards it runs through the
// same moves, from when its tile is put back until a cover is. Either way a lock must reach 0 by then, and a
// fuse must not.
struct BlockedCourse {
  struct Tile : Neighbours {
    std::vector<int> counters;  // its own
    bool is_blocked = false;    // by a blocker of its own, or by tiles on both sides
    bool is_inert = true;       // no blocker depends on it, other than by its covering
  };

  struct Counter {
    int tile = 0;
    int start = 0;
    bool is_fuse = false;
    Lock::By by = Lock::By::pick;
    std::uint64_t hash = 0;  // to be multiplied by its value
  };

  std::vector<Tile> tiles;
  std::vector<Counter> counters;

  // The board's counters must be as they stand at the start of the course.
  BlockedCourse(const Course& course, const StackBoard& board, const std::vector<Neighbours>& neighbours);
};

}  // namespace tileproof
