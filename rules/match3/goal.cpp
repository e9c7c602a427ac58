// How a match3 game stands towards its goal.
#include <algorithm>

#include "rules/match3/state.hpp"

namespace tileproof {

bool Match3State::won() const {
  const Match3Goal& goal = setup_->board.goal;
  return !endless_ && score_ >= goal.score &&
         std::ranges::equal(cleared_, goal.clear, std::greater_equal()) &&
         std::ranges::all_of(setup_->collect,
                             [&](const auto& wanted) { return collected_[wanted.first] >= wanted.second; });
}

int Match3State::progress() const {
  const Match3Goal& goal = setup_->board.goal;
  const auto share = [](std::int64_t done, int wanted) {
    return static_cast<int>(whole_goal * std::min<std::int64_t>(done, wanted) / wanted);
  };
  int sum = goal.score > 0 ? share(score_, goal.score) : 0;
  int parts = goal.score > 0 ? 1 : 0;
  for (const auto& [kind, count] : setup_->collect) {
    sum += share(collected_[kind], count);
    ++parts;
  }
  for (const Obstacle obstacle : all_obstacles) {
    if (goal.clear[obstacle] == 0) continue;
    // A hit counts before it has cleared its cell.
    const int cells = share(cleared_[obstacle], goal.clear[obstacle]);
    sum += std::max(cells, (cells + share(hits_[obstacle], setup_->obstacle_hits[obstacle])) / 2);
    ++parts;
  }
  return parts == 0 ? whole_goal : sum / parts;
}

int Match3State::promise() const {
  constexpr int worth_of_a_special = whole_goal / 50;
  constexpr int worth_of_a_hit = whole_goal / 1000;  // an obstacle is in the way even if no goal names it
  int specials = 0;
  for (int col = 0; col < width_ && setup_->has_specials; ++col)
    specials += std::popcount(nibbles::nonzero(specials_[col]));
  return progress() + worth_of_a_special * specials + worth_of_a_hit * (hits_[lock] + hits_[blocker]) +
         score_;
}

bool Match3State::lacks_a_kind() const {
  return std::ranges::any_of(setup_->collect, [&](const auto& wanted) {
    const auto [kind, count] = wanted;
    if (setup_->ever_drops[kind] || collected_[kind] >= count) return false;
    int there = 0;
    for (int col = 0; col < width_; ++col) there += std::popcount(nibbles::holding(kinds_[col], kind));
    // A special that a run makes is one more tile of its kind.
    return setup_->board.rules.specials ? there == 0 : collected_[kind] + there < count;
  });
}

bool Match3State::has_obstacle(Cell cell) const {
  const Spot spot = spot_of(cell);
  return std::ranges::any_of(
      obstacles_, [&](const Plane& plane) { return nibbles::value_at(plane[spot.col], spot.cell) > 0; });
}

}  // namespace tileproof
