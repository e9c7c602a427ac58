#include "model/crowd.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "model/limits.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

// A factor of 1 changes nothing, to the last bit.
double with_odds_times(double share, double factor) {
  return share >= 1 ? share : factor * share / (1 + (factor - 1) * share);
}

}  // namespace

Crowd Crowd::at_level(std::optional<int> number) const {
  Crowd there{.weights = weights, .game = game, .odds = odds};
  if (!number || drift.per_level == 0) return there;
  const double from_middle = std::clamp(*number, drift.first, drift.last) - (drift.first + drift.last) / 2.0;
  const double steps = drift.per_level * from_middle * (skill_steps - 1);
  there.weights = {};
  for (int step = 0; step < skill_steps; ++step) {
    // Those whose skill now lies between two steps are shared between them.
    const double place = std::clamp(step + steps, 0.0, skill_steps - 1.0);
    const int below = std::min(static_cast<int>(place), skill_steps - 2);
    there.weights[below] += weights[step] * (below + 1 - place);
    there.weights[below + 1] += weights[step] * (place - below);
  }
  return there;
}

double Crowd::pass_rate_at(double simulated) const { return with_odds_times(simulated, odds); }

double Crowd::simulated_at(double pass_rate) const { return with_odds_times(pass_rate, 1 / odds); }

BySkill Crowd::shares() const {
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  BySkill result = weights;
  for (double& share : result) share /= total;
  return result;
}

// The multiples of the golden ratio fill the span from 0 to 1 more evenly than chance would.
double Crowd::skill_of_attempt(int number) const {
  constexpr double golden = 0.6180339887498949;
  const double turns = 0.5 + golden * number;
  double rest = (turns - std::floor(turns)) * std::accumulate(weights.begin(), weights.end(), 0.0);
  int step = 0;
  while (step + 1 < skill_steps && rest >= weights[step]) rest -= weights[step++];
  return skill_at(step);
}

std::optional<int> level_number(std::string_view name) {
  constexpr std::string_view digits = "0123456789";
  const std::size_t last = name.find_last_of(digits);
  if (last == std::string_view::npos) return std::nullopt;
  const std::size_t first = name.find_last_not_of(digits, last) + 1;
  const std::optional<std::uint64_t> number = whole_number(name.substr(first, last + 1 - first));
  if (!number || *number > limits::pack_levels) return std::nullopt;
  return static_cast<int>(*number);
}

}  // namespace tileproof
