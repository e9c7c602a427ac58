#pragma once

namespace tileproof {

// From 0 to 1: how hard a link game's moves were to find.
inline double effort_of(double seconds_per_pair) {
  constexpr double half_effort_seconds = 4;
  return seconds_per_pair / (seconds_per_pair + half_effort_seconds);
}

}  // namespace tileproof
