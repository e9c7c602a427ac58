#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tileproof {

// Skill is measured at 0, 0.1 and so on up to 1.
constexpr int skill_steps = 11;
constexpr double skill_at(int step) { return step / (skill_steps - 1.0); }

using BySkill = std::array<double, skill_steps>;

// How a player goes about a level, at any skill, in a game whose crowd has styles. The varied player draws
// its tastes afresh for each attempt. The others go straight for what they see, and differ in how hard they
// dig.
enum class Style : std::uint8_t { varied, skimming, digging, burrowing };

constexpr int style_count = 4;
constexpr std::array<std::string_view, style_count> style_names{"varied", "skimming", "digging", "burrowing"};

using ByStyle = std::array<double, style_count>;

// Who makes one attempt.
struct Member {
  double skill = 0;  // from 0, a beginner, to 1, an expert
  Style style = Style::varied;
};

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
  ByStyle styles{1, 0, 0, 0};                        // likewise, and the same at every skill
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

  // The weights and the styles, each adding up to 1.
  [[nodiscard]] BySkill shares() const;
  [[nodiscard]] ByStyle style_shares() const;

  // Who makes attempt number 0, 1 and so on. Any run of them is spread as evenly over the crowd as it can be.
  [[nodiscard]] Member member(int attempt) const;
};

// The last digits in a level's name: 12 for "world3-0012b".
std::optional<int> level_number(std::string_view name);

}  // namespace tileproof
