#include "solver/stack/ranking.hpp"

#include <algorithm>

namespace tileproof {

// A tile is worth the length of the longest chain that waits for it, so the search digs where the board is
// deepest and saves the side piles. A second tile of a kind in the tray is charged less than the first, since
// it is nearer to a match. The charges were chosen on real boards, where halving or doubling them changes
// little.
Ranking rank_course(const Course& course) {
  const int first_slot = course.direction == Direction::forwards ? 8 : 7;
  const int further_slot = course.direction == Direction::forwards ? 3 : 7;
  Ranking ranking{.worth = std::vector<int>(course.tiles.size())};
  for (std::size_t tile = course.tiles.size(); tile-- > 0;) {
    for (const int blocker : course.tiles[tile].blockers) {
      ranking.worth[blocker] = std::max(ranking.worth[blocker], ranking.worth[tile] + 1);
    }
  }
  for (const int slots : course.slots)
    ranking.charge.push_back(slots == 0 ? 0 : first_slot + further_slot * (slots - 1));
  return ranking;
}

}  // namespace tileproof
