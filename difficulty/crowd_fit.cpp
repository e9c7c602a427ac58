// A pass rate is linear in the crowd's weights, so the mix is a regression whose coefficients are shares. Its
// loss is pseudo-Huber: quadratic for small errors and linear for large ones. On a few levels people see a
// way that no simulated player sees, or miss one, and least squares would bend the whole mix to those.
//
// The shares of the styles multiply those of the skills, so the two are fitted in turns.
//
// A drift and a factor on the odds are more freedoms, which always fit better. So each is kept only if it
// also predicts better, by ten-fold cross-validation.
#include "difficulty/crowd_fit.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <set>
#include <tuple>

#include "difficulty/share_regression.hpp"
#include "difficulty/statistics.hpp"

namespace tileproof {
namespace {

// No crowd predicts a level to better than about 7 points, which is also the noise of 50 attempts. A row of
// so many has half the weight of an exact one, and no row has more than that.
constexpr double half_weight_attempts = 50;

constexpr double small_error = 0.05;  // where the loss turns from quadratic to linear
constexpr int reweighings = 20;
constexpr int folds = 10;

constexpr int least_numbers_for_drift = 12;
constexpr int drift_steps = 10;  // each way, up to the whole range of skill from the first level to the last
constexpr int odds_doublings = 4;  // each way
constexpr int refinements = 3;

constexpr double surprising_gap = 0.15;  // beyond the 95% interval of people's rate
constexpr double reach_margin = 0.02;

// A level as the fit sees it.
struct FitPoint {
  std::optional<int> number;
  std::vector<BySkill> by_style;
  double observed = 0;
  double weight = 0;
};
using FitPoints = std::vector<FitPoint>;

// The win rate of each skill, over a mix of styles.
BySkill rates_by_skill(const FitPoint& point, const ByStyle& shares) {
  BySkill rates{};
  for (std::size_t style = 0; style < point.by_style.size(); ++style) {
    for (int step = 0; step < skill_steps; ++step) rates[step] += shares[style] * point.by_style[style][step];
  }
  return rates;
}

// And the other way round.
ByStyle rates_by_style(const FitPoint& point, const BySkill& shares) {
  ByStyle rates{};
  for (std::size_t style = 0; style < point.by_style.size(); ++style)
    rates[style] = dot(shares, point.by_style[style]);
  return rates;
}

double predict(const Crowd& crowd, const FitPoint& point) {
  const BySkill rates = rates_by_skill(point, crowd.style_shares());
  return crowd.pass_rate_at(dot(crowd.at_level(point.number).shares(), rates));
}

double softened(double error) { return std::sqrt(error * error + small_error * small_error); }

double loss_of(const Crowd& crowd, const FitPoints& points) {
  double loss = 0;
  for (const FitPoint& point : points)
    loss += point.weight * softened(predict(crowd, point) - point.observed);
  return loss;
}

// How those of each skill in the middle of the game do on this level, once they have drifted to it.
FitPoint drifted(const FitPoint& point, const Crowd::Drift& drift) {
  FitPoint result = point;
  for (int step = 0; step < skill_steps; ++step) {
    Crowd alike{.weights = {}, .drift = drift};
    alike.weights[step] = 1;
    const ByStyle rates = rates_by_style(point, alike.at_level(point.number).shares());
    for (std::size_t style = 0; style < point.by_style.size(); ++style)
      result.by_style[style][step] = rates[style];
  }
  return result;
}

// One round of iteratively reweighted least squares. It takes the odds' curve for its tangent, as
// Gauss-Newton does.
template <std::size_t N, class RatesOf>
void refit(std::array<double, N>& shares, const std::array<double, N>& usual, const Crowd& crowd,
           const FitPoints& points, const RatesOf& rates_of) {
  ShareRegression<N> regression(usual);
  for (const FitPoint& point : points) {
    const std::array<double, N> rates = rates_of(point);
    const double simulated = dot(shares, rates);
    const double error = crowd.pass_rate_at(simulated) - point.observed;
    const double stretch = 1 + (crowd.odds - 1) * simulated;
    const double slope = crowd.odds / (stretch * stretch);
    const double weight = point.weight * small_error / softened(error);
    regression.add(rates, simulated - error / slope, weight * slope * slope);
  }
  regression.improve(shares);
}

// The best weights and styles for the crowd's drift and odds.
Crowd fit_mix(FitPoints points, Crowd crowd) {
  for (FitPoint& point : points) point = drifted(point, crowd.drift);
  const auto by_skill = [&](const FitPoint& point) { return rates_by_skill(point, crowd.styles); };
  const auto by_style = [&](const FitPoint& point) { return rates_by_style(point, crowd.weights); };
  const Crowd usual;
  crowd.weights = usual.shares();
  for (int round = 0; round < reweighings; ++round) {
    refit(crowd.weights, usual.shares(), crowd, points, by_skill);
    if (points[0].by_style.size() > 1) refit(crowd.styles, usual.style_shares(), crowd, points, by_style);
  }
  return crowd;
}

// What a fit may use beside the mix.
struct Freedoms {
  Crowd::Drift span;  // the ends of the drift, which are equal for none
  bool odds = false;

  [[nodiscard]] bool drifts() const { return span.first != span.last; }
};

// The loss need not have one minimum in the drift or the odds, so the search for each starts from a grid.
class CrowdSearch {
 public:
  CrowdSearch(const FitPoints& points, const Freedoms& freedoms)
      : points_(points),
        freedoms_(freedoms),
        best_(fit_mix(points, {})),
        least_loss_(loss_of(best_, points)) {}

  Crowd run() {
    try_drifts(drift_steps, 1);
    try_odds(odds_doublings, 1);
    if (freedoms_.odds) try_drifts(drift_steps, 1);  // the best one has moved with the odds
    double stride = 1;
    for (int round = 0; round < refinements; ++round) {
      stride /= 2;
      try_drifts(1, stride);
      try_odds(1, stride);
    }
    return best_;
  }

 private:
  void consider(const Crowd::Drift& drift, double odds) {
    const Crowd crowd = fit_mix(points_, {.drift = drift, .odds = odds});
    const double loss = loss_of(crowd, points_);
    if (loss >= least_loss_) return;
    least_loss_ = loss;
    best_ = crowd;
  }

  // Each of these goes so many steps either way from the best so far. A stride of 1 is that of the grid.
  void try_drifts(int steps, double stride) {
    if (!freedoms_.drifts()) return;
    const int first = freedoms_.span.first;
    const int last = freedoms_.span.last;
    const double centre = best_.drift.per_level;
    for (int step = -steps; step <= steps; ++step) {
      if (step != 0)
        consider({centre + step * stride / drift_steps / (last - first), first, last}, best_.odds);
    }
  }

  void try_odds(int steps, double stride) {
    if (!freedoms_.odds) return;
    const double centre = best_.odds;
    for (int step = -steps; step <= steps; ++step) {
      if (step != 0) consider(best_.drift, centre * std::exp2(step * stride));
    }
  }

  const FitPoints& points_;
  Freedoms freedoms_;
  Crowd best_;
  double least_loss_;
};

// Each point's prediction by a fit that has not seen it. Every fold spans the whole game.
std::vector<double> held_out_predictions(const FitPoints& points, const Freedoms& freedoms) {
  const int count = static_cast<int>(points.size());
  std::vector<double> predictions(count);
  for (int fold = 0; fold < std::min(folds, count); ++fold) {
    FitPoints seen;
    for (int i = 0; i < count; ++i) {
      if (i % folds != fold) seen.push_back(points[i]);
    }
    const Crowd crowd = CrowdSearch(seen, freedoms).run();
    for (int i = fold; i < count; i += folds) predictions[i] = predict(crowd, points[i]);
  }
  return predictions;
}

// The weighted mean of `value(i)` over the points, with its 95% interval.
template <class Value>
Estimate mean_over(const FitPoints& points, const Value& value) {
  double total = 0;
  double sum = 0;
  for (std::size_t i = 0; i < points.size(); ++i) {
    total += points[i].weight;
    sum += points[i].weight * value(i);
  }
  const double mean = sum / total;
  double variance = 0;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const double part = points[i].weight / total * (value(i) - mean);
    variance += part * part;
  }
  const double reach = z95 * std::sqrt(variance);
  return {mean, mean - reach, mean + reach};
}

double mean_error(const FitPoints& points, const std::vector<double>& predictions) {
  return mean_over(points, [&](std::size_t i) { return std::abs(predictions[i] - points[i].observed); })
      .value;
}

// By more than chance explains, and by enough to matter.
bool predicts_better(const FitPoints& points, const std::vector<double>& these,
                     const std::vector<double>& those) {
  constexpr double least_gain = 0.002;
  const Estimate gain = mean_over(points, [&](std::size_t i) {
    return std::abs(those[i] - points[i].observed) - std::abs(these[i] - points[i].observed);
  });
  return gain.low > 0 && gain.value > least_gain;
}

Crowd::Drift span_of(const FitPoints& points) {
  std::set<int> numbers;
  for (const FitPoint& point : points) {
    if (point.number) numbers.insert(*point.number);
  }
  if (std::ssize(numbers) < least_numbers_for_drift) return {};
  return {.first = *numbers.begin(), .last = *numbers.rbegin()};
}

Reach reach_of(const FitPoints& points) {
  bool below_all = true;
  bool above_all = true;
  for (std::size_t style = 0; style < points[0].by_style.size(); ++style) {
    for (int step = 0; step < skill_steps; ++step) {
      const Estimate lead = mean_over(
          points, [&](std::size_t i) { return points[i].observed - points[i].by_style[style][step]; });
      below_all = below_all && lead.high < 0 && lead.value < -reach_margin;
      above_all = above_all && lead.low > 0 && lead.value > reach_margin;
    }
  }
  if (below_all) return Reach::weaker;
  return above_all ? Reach::stronger : Reach::within;
}

Surprise surprise_of(const Observation& level, double predicted) {
  const Estimate people = share_of(level.wins, level.attempts);
  if (people.high + surprising_gap < predicted) return Surprise::harder;
  return people.low - surprising_gap > predicted ? Surprise::easier : Surprise::none;
}

FitPoint point_of(const Observation& level) {
  const auto attempts = static_cast<double>(level.attempts);
  return {level_number(level.name), level.by_style, level.rate(),
          attempts / (attempts + half_weight_attempts)};
}

// To as many digits as a reader has use for.
Crowd tidied(Crowd crowd) {
  constexpr double weight_scale = 1e3;
  constexpr double drift_scale = 1e9;  // a game may have a million levels
  for (double& weight : crowd.weights) weight = std::round(weight * weight_scale) / weight_scale;
  for (double& share : crowd.styles) share = std::round(share * weight_scale) / weight_scale;
  crowd.drift.per_level = std::round(crowd.drift.per_level * drift_scale) / drift_scale;
  crowd.odds = std::round(crowd.odds * weight_scale) / weight_scale;
  return crowd;
}

}  // namespace

Calibration fit_crowd(std::vector<Observation> levels, const std::string& game) {
  std::ranges::sort(levels, {}, [](const Observation& level) {
    return std::tuple(level_number(level.name), level.name, level.file);
  });
  FitPoints points;
  std::vector<double> before;
  for (const Observation& level : levels) {
    points.push_back(point_of(level));
    before.push_back(predict({}, points.back()));
  }

  Calibration result{.error_before = mean_error(points, before), .reach = reach_of(points)};
  Freedoms kept;
  std::vector<double> after = held_out_predictions(points, kept);
  const auto keep_if_better = [&](const Freedoms& freedoms) {
    std::vector<double> predictions = held_out_predictions(points, freedoms);
    if (!predicts_better(points, predictions, after)) return;
    after = std::move(predictions);
    kept = freedoms;
  };
  // Within its reach the mix does all that odds could. Beyond it they go first, or a drift would stand in for
  // them wherever later levels are harder.
  if (result.reach != Reach::within) keep_if_better({.odds = true});
  const Freedoms drifting{span_of(points), kept.odds};
  result.drift_was_tried = drifting.drifts();
  if (result.drift_was_tried) keep_if_better(drifting);
  result.crowd = tidied(CrowdSearch(points, kept).run());
  result.crowd.game = game;
  result.error_after = mean_error(points, after);
  for (std::size_t i = 0; i < levels.size(); ++i)
    result.predictions.push_back({levels[i], before[i], after[i], surprise_of(levels[i], after[i])});
  return result;
}

}  // namespace tileproof
