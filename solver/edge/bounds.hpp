#pragma once

#include <bitset>
#include <vector>

#include "rules/edge/state.hpp"

namespace tileproof {

// Sound reasons to give up on an edge position before its deck is used up.
class EdgeBounds {
 public:
  explicit EdgeBounds(const EdgeSetup& setup);

  [[nodiscard]] bool cannot_close(const EdgeState& state) const;
  // No game from here gives the first player more.
  [[nodiscard]] int most_score(const EdgeState& state) const;

 private:
  // What the deck holds from some tile on.
  struct Rest {
    int city_sides = 0;
    int road_sides = 0;
    int cities = 0;
    int points = 0;          // if every city, road and cloister segment scored in full
    std::bitset<256> fills;  // the demands of a gap that some tile meets
  };

  std::vector<Rest> rests_;
};

}  // namespace tileproof
