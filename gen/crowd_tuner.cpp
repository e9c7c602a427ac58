#include "gen/crowd_tuner.hpp"

#include <algorithm>
#include <cmath>

#include "gen/gauge.hpp"

namespace tileproof {
namespace {

constexpr int quick_games = 96;
constexpr int first_round_games = 12;
constexpr int fresh_games = 512;      // before a swap is kept
constexpr int settling_games = 4096;  // that settle whether a deal is in the band
constexpr int proposals_per_entrant = 4;
constexpr int patient_races = 12;  // without getting nearer, after which the deal is given up
constexpr double near_gap = 0.08;
constexpr double progress_weight = 0.25;

}  // namespace

CrowdTuner::CrowdTuner(const Board& board, std::vector<int> movable, const Target& target,
                       const Conditions& conditions, Random& random, Watch watch)
    : simulator_(make_deal_simulator(board)),
      kinds_(tile_kinds(board)),
      movable_(std::move(movable)),
      conditions_(conditions.as_far_as_in(board)),
      random_(random),
      watch_(watch) {
  const double low = conditions_.crowd.simulated_at(target.low);
  const double high = conditions_.crowd.simulated_at(target.high);
  middle_ = (low + high) / 2;
  reach_ = (high - low) / 2;
}

void CrowdTuner::measure(Sample& sample, int total, std::uint64_t seed, std::int64_t& plays) {
  for (int game = sample.won.count(); game < total; ++game) {
    watch_.tick();
    plays -= attempt_cost;
    Random dice{seed, static_cast<std::uint64_t>(game)};
    const Playout attempt = simulator_->attempt(conditions_.crowd.member(game), dice, nullptr);
    sample.won.add(attempt.won_within(conditions_.time_limit) ? 1 : 0);
    sample.progress.add(attempt.progress - attempt.effort);
  }
}

// Where nearly all games are lost, or won, how far they get still tells deals apart. That counts for less as
// the target comes near.
double CrowdTuner::distance(const Sample& sample) const {
  const double error = sample.won.value() - middle_;
  const double promise = error < 0 ? sample.progress.value() : 1 - sample.progress.value();
  return std::abs(error) * (1 - progress_weight * promise);
}

double CrowdTuner::appraise(std::int64_t& plays) {
  measure(now_, quick_games, random_.next(), plays);
  return distance(now_);
}

bool CrowdTuner::has_arrived(std::int64_t& plays) {
  // Only towards an end of the scale is the edge of the band as good as its middle.
  const double least = middle_ - reach_ <= 0 ? 0 : middle_ - reach_ / 2;
  const double most = middle_ + reach_ >= 1 ? 1 : middle_ + reach_ / 2;
  for (;;) {
    const Estimate rate = share_with(now_.won.value(), now_.won.count());
    if (rate.high < least || rate.low > most) return false;
    const bool is_settled = (rate.low >= least && rate.high <= most) || now_.won.count() >= settling_games;
    if (is_settled) return rate.value >= least && rate.value <= most;
    measure(now_, 2 * now_.won.count(), random_.next(), plays);
  }
}

// The simulator's suggestions go far, so near the target more of the entrants are blind ones, which do
// little.
std::vector<CrowdTuner::Entrant> CrowdTuner::gather_entrants(std::int64_t& plays) {
  const double gap = middle_ - now_.won.value();
  const double blind_share = std::abs(gap) < near_gap ? 0.5 : 0.1;
  const auto can_move = [&](int tile) { return std::ranges::binary_search(movable_, tile); };
  std::vector<Entrant> field;
  for (int i = 0; i < proposals_per_entrant * entrants_ && std::ssize(field) < entrants_; ++i) {
    watch_.tick();
    plays -= attempt_cost;
    std::optional<Swap> swap;
    if (!random_.chance(blind_share))
      swap = simulator_->suggest_swap_for_crowd(conditions_.crowd.member(i), gap > 0, random_);
    if (!swap) swap = Swap{random_.choice(movable_), random_.choice(movable_)};
    const Swap ordered = std::minmax(swap->first, swap->second);
    const bool is_useful = can_move(ordered.first) && can_move(ordered.second) &&
                           kinds_[ordered.first] != kinds_[ordered.second];
    if (is_useful && std::ranges::find(field, ordered, &Entrant::swap) == field.end())
      field.push_back({ordered});
  }
  return field;
}

std::optional<Swap> CrowdTuner::race(std::int64_t& plays) {
  std::vector<Entrant> field = gather_entrants(plays);
  const std::uint64_t seed = random_.next();
  // A small gap is lost in the noise of a few games.
  const bool is_near = std::abs(middle_ - now_.won.value()) < near_gap;
  for (int games = is_near ? 4 * first_round_games : first_round_games; field.size() > 1; games *= 2) {
    for (Entrant& entrant : field) {
      simulator_->swap(entrant.swap);
      measure(entrant.sample, games, seed, plays);
      simulator_->swap(entrant.swap);
    }
    std::ranges::stable_sort(field, {}, [&](const Entrant& entrant) { return distance(entrant.sample); });
    field.resize((field.size() + 1) / 2);
  }
  return field.empty() ? std::nullopt : std::optional(field.front().swap);
}

void CrowdTuner::try_swap(Swap swap, std::int64_t& plays) {
  simulator_->swap(swap);
  Sample after;
  measure(after, fresh_games, random_.next(), plays);
  if (distance(after) >= distance(now_)) {
    simulator_->swap(swap);
    // A lucky look at the deal as it is would turn down every swap.
    measure(now_, now_.won.count() + fresh_games, random_.next(), plays);
    return;
  }
  std::swap(kinds_[swap.first], kinds_[swap.second]);
  now_ = after;
}

bool CrowdTuner::run(std::int64_t& plays, const std::function<bool()>& may_go_on) {
  now_ = {};
  measure(now_, fresh_games, random_.next(), plays);
  double nearest = distance(now_);
  for (int idle_races = 0; !has_arrived(plays);) {
    if (plays <= 0 || !may_go_on() || idle_races == patient_races || movable_.empty()) return false;
    if (const std::optional<Swap> swap = race(plays)) try_swap(*swap, plays);
    idle_races = distance(now_) < nearest ? 0 : idle_races + 1;
    nearest = std::min(nearest, distance(now_));
  }
  return true;
}

}  // namespace tileproof
