#include "difficulty/pass_rate.hpp"

#include <algorithm>
#include <cmath>

#include "difficulty/dial_tally.hpp"
#include "difficulty/statistics.hpp"

namespace tileproof {
namespace {

constexpr std::uint64_t crowd_stream = 100;  // apart from those of the single players

}  // namespace

PassRate measure_pass_rate(Simulator& simulator, const Conditions& conditions, int plays, std::uint64_t seed,
                           Watch watch) {
  const BySkill shares = conditions.crowd.shares();
  const int least_games = std::max(1, plays / 10);
  PassRate rate{.calibrated = !conditions.crowd.game.empty(), .dial = simulator.crowd_dial()};
  DialTally dial(rate.dial, simulator.dial_end());
  double passed = 0;
  double seconds = 0;
  double squared_weights = 0;
  double share_left = 1;
  for (int step = 0; step < skill_steps; ++step) {
    Random random{seed, crowd_stream, static_cast<std::uint64_t>(step)};
    const int wanted = std::max(least_games, static_cast<int>(std::lround(2.0 * plays * shares[step])));
    const double share = (shares[step] + 1.0 / skill_steps) / 2;  // of the time
    const Deadline deadline = watch.deadline.part(share / std::max(share, share_left));
    share_left -= share;
    std::vector<Playout> played;
    for (int i = 0; i < wanted && (i == 0 || !deadline.has_passed()); ++i) {
      watch.tick();
      played.push_back(
          simulator.attempt({skill_at(step), conditions.crowd.member(i).style}, random, nullptr));
    }
    const auto games = static_cast<int>(played.size());
    rate.is_cut_short = rate.is_cut_short || games < wanted;
    const double weight = shares[step] / games;
    int wins = 0;
    for (const Playout& game : played) {
      dial.add(game.mark, weight);
      if (!game.won_within(conditions.time_limit)) continue;
      ++wins;
      seconds += weight * game.seconds;
    }
    rate.plays += games;
    rate.by_skill[step] = 1.0 * wins / games;
    passed += weight * wins;
    squared_weights += weight * weight * games;
  }
  // Kish's effective sample size: weighted games tell as much as so many equal ones.
  rate.share = share_with(std::min(1.0, passed), 1 / squared_weights);
  if (seconds > 0) rate.seconds = seconds / passed;
  rate.by_dial = dial.pass_rates(1);
  for (double* share : {&rate.share.value, &rate.share.low, &rate.share.high})
    *share = conditions.crowd.pass_rate_at(*share);
  for (double& share : rate.by_dial) share = conditions.crowd.pass_rate_at(share);
  return rate;
}

bool member_passes(Simulator& simulator, const Conditions& conditions, int number, Random& random) {
  const Playout game = simulator.attempt(conditions.crowd.member(number), random, nullptr);
  return game.won_within(conditions.time_limit);
}

Moves winning_attempt(Simulator& simulator, int attempts, Random& random) {
  Moves moves;
  for (int i = 0; i < attempts; ++i) {
    if (simulator.attempt({.skill = 1}, random, &moves).won) return moves;
  }
  return {};
}

Moves winning_attempt(const Board& board, Random& random) {
  const std::unique_ptr<Simulator> simulator = make_simulator(board);
  return winning_attempt(*simulator, simulator->default_plays(), random);
}

}  // namespace tileproof
