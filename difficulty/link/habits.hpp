#pragma once

#include "model/random.hpp"

namespace tileproof {

// How one member of link's crowd plays one attempt. docs/link.md lists the figures.
struct LinkHabits {
  double look_seconds = 0;  // to take in a tile; finding its twins among many takes longer
  double glance_share = 0;  // of that, for a tile that is walled in
  double move_seconds = 0;  // to tap a pair
  double oversight = 0;     // how much length and bends hide a path
  double slip_chance = 0;   // of tapping a pair that looks open and is not
  int nearby_looks = 0;     // round the last move, before looking elsewhere
  bool sweeps = false;      // row by row, where others let their eyes jump
};

LinkHabits draw_link_habits(double skill, Random& random);

}  // namespace tileproof
