#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace tileproof {

// Skill is measured at 0, 0.1 and so on up to 1.
constexpr int skill_steps = 11;
constexpr double skill_at(int step) { return step / (skill_steps - 1.0); }

using BySkill = std::array<double, skill_steps>;

// Who plays a game. The pass rate is the share of their attempts that win.
struct Crowd {
  // In a live game, those who reach later levels are not the same people as those who start. Everybody's
  // skill changes by `per_level` from one level to the next, is as given in the middle, and is flat beyond
  // the ends.
  struct Drift {
    double per_level = 0;
    int first = 1;
    int last = 1;

    bool operator==(const Drift&) const = default;
  };

  BySkill weights{0, 0, 1, 1, 1, 1, 1, 1, 1, 0, 0};  // of the attempts, in any unit
  Drift drift;
  std::string game;  // whose telemetry it is fitted to; empty if it is not calibrated

  // People may be weaker than any beginner, or have boosters. Their odds of winning are so many times those
  // of the simulated players.
  double odds = 1;

  bool operator==(const Crowd&) const = default;

  // Those who reach a level, with no drift left. A level with no number gets those of the middle.
  [[nodiscard]] Crowd at_level(std::optional<int> number) const;

  // The pass rate at which the simulated players win this share of their games, and the other way round.
  [[nodiscard]] double pass_rate_at(double simulated) const;
  [[nodiscard]] double simulated_at(double pass_rate) const;

  // The weights, adding up to 1.
  [[nodiscard]] BySkill shares() const;

  // The skill of attempt number 0, 1 and so on. Any run of them is spread as evenly over the crowd as it can
  // be.
  [[nodiscard]] double skill_of_attempt(int number) const;
};

// The last digits in a level's name: 12 for "world3-0012b".
std::optional<int> level_number(std::string_view name);

}  // namespace tileproof
