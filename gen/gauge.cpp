#include "gen/gauge.hpp"

#include <algorithm>
#include <cmath>

#include "difficulty/pass_rate.hpp"
#include "difficulty/statistics.hpp"

namespace tileproof {
namespace {

constexpr int first_games = 32;
constexpr int most_settling_games = 3072;

}  // namespace

Gauge::Gauge(const Target& target, const Conditions& conditions, Watch watch)
    : target_(target), conditions_(target.as_far_as_measured(conditions)), watch_(watch) {}

double Gauge::play(Simulator& simulator, int number, Random& random) {
  watch_.tick();
  ++games_;
  if (target_.measure == Measure::pass_rate) {
    cost_ += attempt_cost;
    return member_passes(simulator, conditions_, number, random) ? 1 : 0;
  }
  const Player player = target_.is_of_a_player() ? target_.player : draw_player(simulator.players(), random);
  cost_ += player == Player::planner ? planner_cost : 1;
  const Playout game = simulator.play(player, conditions_.boosters, random, nullptr);
  if (target_.measure == Measure::score) return 1 - game.ease();
  return game.won_within(conditions_.time_limit) ? 1 : 0;
}

double Gauge::look(Simulator& simulator, const Target& band, int most_games, Random& random) {
  Mean mean;
  for (int games = std::min(first_games, most_games);; games = std::min(2 * games, most_games)) {
    while (mean.count() < games) mean.add(play(simulator, mean.count(), random));
    const double noise = target_.scale() * (2 * std::sqrt(mean.variance()) + 1.0 / games);
    const double value = target_.measure == Measure::pass_rate ? conditions_.crowd.pass_rate_at(mean.value())
                                                               : target_.scale() * mean.value();
    if (games >= most_games || band.miss(value) > noise) return value;
  }
}

double Gauge::measure(Simulator& simulator, int games, Random& random) {
  return look(simulator, target_.widened(1), games, random);
}

// The standard error of a share is at most 0.5 / sqrt(games). This makes it a quarter of the band's width.
int Gauge::games_to_settle(const Target& band) {
  const double width = (band.high - band.low) / band.scale();
  if (width * width * most_settling_games <= 4) return most_settling_games;
  return std::max(4 * first_games, static_cast<int>(4 / (width * width)));
}

}  // namespace tileproof
