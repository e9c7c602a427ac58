#include "model/aim.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace tileproof {

Estimate Target::measured_in(const Difficulty& difficulty) const {
  if (measure == Measure::score) return difficulty.score;
  if (measure == Measure::pass_rate) return difficulty.pass_rate.share;
  const auto result = std::ranges::find(difficulty.players, player, &PlayerResult::player);
  if (result == difficulty.players.end()) return {};
  const Estimate timed = result->timed.value_or(result->win_rate);
  if (measure == Measure::boosted_win_rate) return result->boosted.value_or(timed);
  return measure == Measure::timed_win_rate ? timed : result->win_rate;
}

Target Target::core() const {
  Target core = *this;
  if (low > 0) core.low = (low + middle()) / 2;
  if (high < scale()) core.high = (middle() + high) / 2;
  return core;
}

Target Target::widened(double reach) const {
  Target wide = *this;
  wide.low = std::min(low, middle() - reach * scale());
  wide.high = std::max(high, middle() + reach * scale());
  return wide;
}

Conditions Target::as_far_as_measured(Conditions conditions) const {
  if (measure != Measure::boosted_win_rate) conditions.boosters = {};
  if (measure == Measure::win_rate) conditions.time_limit = 0;
  return conditions;
}

bool Target::is_measured_under(const Conditions& conditions) const {
  if (measure == Measure::timed_win_rate) return conditions.time_limit > 0;
  return measure != Measure::boosted_win_rate || conditions.boosters.total() > 0;
}

double Target::miss(double value) const { return std::max({low - value, value - high, 0.0}); }

std::string Target::describe(double value) const {
  if (measure == Measure::score)
    return fmt::format("score {:.1f}, where {:.4g} to {:.4g} is asked for", value, low, high);
  std::string what(measure_names.at(static_cast<std::size_t>(measure)));
  std::ranges::replace(what, '_', ' ');
  if (is_of_a_player()) what = fmt::format("{} {}", name_of(player), what);
  return fmt::format("{} {:.1f}%, where {:.4g}% to {:.4g}% is asked for", what, 100 * value, 100 * low,
                     100 * high);
}

Target Aim::at(int level) const {
  if (curve.points.empty()) return band;
  const double value = curve.at(level);
  const auto tidy = [&](double bound) {
    return std::round(std::clamp(bound, 0.0, band.scale()) * 1e4) / 1e4;
  };
  Target target = band;
  target.low = tidy(tidy(value) - tolerance);
  target.high = tidy(tidy(value) + tolerance);
  return target;
}

}  // namespace tileproof
