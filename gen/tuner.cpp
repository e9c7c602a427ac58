#include "gen/tuner.hpp"

#include <algorithm>
#include <cmath>

#include "gen/gauge.hpp"

namespace tileproof {
namespace {

constexpr int first_look = 24;     // games before a swap may be dropped
constexpr int full_look = 384;     // games before one may be kept
constexpr int most_looks = 4000;   // games that settle whether a deal is in the band
constexpr int patience = 400'000;  // games without getting nearer, after which the deal is given up
constexpr double guided_share = 0.8;

}  // namespace

Tuner::Tuner(const Board& board, std::vector<int> movable, const Target& target, const Conditions& conditions,
             Random& random, Watch watch)
    : simulator_(make_deal_simulator(board)),
      players_(simulator_->players()),
      kinds_(tile_kinds(board)),
      movable_(std::move(movable)),
      target_(target),
      conditions_(target.as_far_as_measured(conditions)),
      random_(random),
      watch_(watch),
      middle_((target.low + target.high) / 2 / target.scale()),
      reach_((target.high - target.low) / 2 / target.scale()) {
  if (target.measure == Measure::score) middle_ = 1 - middle_;
}

Player Tuner::choose_player() {
  return target_.measure == Measure::score ? draw_player(players_, random_) : target_.player;
}

void Tuner::measure(Sample& sample, int total, std::int64_t& plays) {
  while (sample.value.count() < total) {
    watch_.tick();
    const Player player = choose_player();
    plays -= player == Player::planner ? planner_cost : 1;
    const Playout game = simulator_->play(player, conditions_.boosters, random_, nullptr);
    const double won = game.won_within(conditions_.time_limit) ? 1 : 0;
    const double value = target_.measure == Measure::score ? game.ease() : won;
    sample.value.add(value);
    sample.guide.add(value + game.progress - game.effort);
  }
}

double Tuner::appraise(std::int64_t& plays) {
  measure(now_, 4 * first_look, plays);
  const double error = error_of(now_);
  return std::abs(error) + (error < 0 ? -0.1 : 0.1) * now_.guide.value();
}

bool Tuner::has_arrived(std::int64_t& plays) {
  // Only near an end of the scale is the edge of the band as good as its middle.
  const bool at_an_end = middle_ - reach_ <= 0 || middle_ + reach_ >= 1;
  for (;;) {
    const double error = std::abs(error_of(now_));
    const double noise =
        std::sqrt(now_.value.variance() + 0.25 / (1.0 * now_.value.count() * now_.value.count()));
    const bool outwards = at_an_end && (error_of(now_) < 0) == (middle_ < 0.5);
    const double allowed = outwards ? 1 : reach_ / 2;
    if (error - 2 * noise > allowed) return false;
    if (error + 2 * noise <= allowed || now_.value.count() >= most_looks) return error <= allowed;
    measure(now_, std::min(most_looks, 2 * now_.value.count()), plays);
  }
}

std::optional<Swap> Tuner::propose(bool easier) {
  const auto can_move = [&](int tile) { return std::ranges::binary_search(movable_, tile); };
  std::optional<Swap> swap;
  if (random_.chance(guided_share)) swap = simulator_->suggest_swap(choose_player(), easier, random_);
  if (!swap) swap = Swap{random_.choice(movable_), random_.choice(movable_)};
  const bool useful =
      can_move(swap->first) && can_move(swap->second) && kinds_[swap->first] != kinds_[swap->second];
  return useful ? swap : std::nullopt;
}

// Most swaps do harm, so each is dropped as soon as it looks worse, and only the promising get a full look.
void Tuner::try_swap(Swap swap, bool easier, std::int64_t& plays) {
  simulator_->swap(swap);
  Sample trial;
  bool better = true;
  for (int games = first_look; better && games <= full_look; games *= 2) {
    measure(trial, games, plays);
    const double gain = (trial.guide.value() - now_.guide.value()) * (easier ? 1 : -1);
    better = gain > (games == full_look ? 0 : -0.25) * std::sqrt(trial.guide.variance());
  }
  const bool overshot =
      (error_of(trial) < 0) != easier && std::abs(error_of(trial)) > std::abs(error_of(now_));
  if (better && !overshot) {
    std::swap(kinds_[swap.first], kinds_[swap.second]);
    now_ = {};
    measure(now_, full_look, plays);
  } else {
    simulator_->swap(swap);
    measure(now_, std::min(most_looks, now_.value.count() + first_look / 4), plays);
  }
}

bool Tuner::run(std::int64_t& plays) {
  now_ = {};
  measure(now_, full_look, plays);
  double furthest = now_.guide.value();
  for (std::int64_t last_gain = plays; plays > 0 && last_gain - plays < patience;) {
    if (has_arrived(plays)) return true;
    const bool easier = error_of(now_) < 0;
    if ((now_.guide.value() - furthest) * (easier ? 1 : -1) > 0.001) {
      furthest = now_.guide.value();
      last_gain = plays;
    }
    if (const std::optional<Swap> swap = propose(easier)) try_swap(*swap, easier, plays);
    --plays;
  }
  return false;
}

}  // namespace tileproof
