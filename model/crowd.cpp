#include "model/crowd.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "model/limits.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

// A factor of 1 changes nothing, to the last bit.
double with_odds_times(double share, double factor) {
  return share >= 1 ? share : factor * share / (1 + (factor - 1) * share);
}

template <std::size_t N>
std::array<double, N> as_shares(std::array<double, N> weights) {
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  for (double& share : weights) share /= total;
  return weights;
}

// The multiples of an irrational `stride` fill the span from 0 to 1 more evenly than chance would.
template <std::size_t N>
int index_in_turn(const std::array<double, N>& weights, int turn, double stride) {
  const double turns = 0.5 + stride * turn;
  double rest = (turns - std::floor(turns)) * std::accumulate(weights.begin(), weights.end(), 0.0);
  std::size_t index = 0;
  while (index + 1 < N && rest >= weights[index]) rest -= weights[index++];
  return static_cast<int>(index);
}

}  // namespace

Crowd Crowd::at_level(std::optional<int> number) const {
  Crowd there{.weights = weights, .styles = styles, .game = game, .odds = odds};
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

BySkill Crowd::shares() const { return as_shares(weights); }

ByStyle Crowd::style_shares() const { return as_shares(styles); }

// With two unrelated strides, every skill meets every style.
Member Crowd::member(int attempt) const {
  return {skill_at(index_in_turn(weights, attempt, std::numbers::phi - 1)),
          static_cast<Style>(index_in_turn(styles, attempt, std::numbers::sqrt2 - 1))};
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
