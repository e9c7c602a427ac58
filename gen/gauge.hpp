#pragma once

#include <cstdint>

#include "difficulty/simulator.hpp"
#include "model/aim.hpp"
#include "model/watch.hpp"

namespace tileproof {

// Quick looks at what a target measures. A look flatters the candidate that it picks out of many, so whoever
// accepts that must measure it afresh.
class Gauge {
 public:
  // The crowd must be that of the level.
  Gauge(const Target& target, const Conditions& conditions, Watch watch);

  // It doubles the games up to `most_games`, and stops as soon as the value is plainly outside `band`.
  double look(Simulator& simulator, const Target& band, int most_games, Random& random);

  // It plays all the games.
  double measure(Simulator& simulator, int games, Random& random);

  // Enough games to tell whether a value lies in this band.
  static int games_to_settle(const Target& band);

  [[nodiscard]] std::int64_t games() const { return games_; }

  // Of those games, as `budget.plays` counts them in a game won by clearing.
  [[nodiscard]] std::int64_t cost() const { return cost_; }

 private:
  // From 0 to 1.
  double play(Simulator& simulator, int number, Random& random);

  Target target_;
  Conditions conditions_;
  Watch watch_;
  std::int64_t games_ = 0;
  std::int64_t cost_ = 0;
};

// In a budget, one game of the crowd's or of the planner's counts as so many.
constexpr int attempt_cost = 4;
constexpr int planner_cost = 20;

}  // namespace tileproof
