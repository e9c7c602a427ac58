#include "gen/sample.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "difficulty/fresh_deals.hpp"
#include "difficulty/pass_rate.hpp"
#include "difficulty/statistics.hpp"
#include "model/dealing.hpp"
#include "solver/solve.hpp"
#include "system/threads.hpp"

namespace tileproof {
namespace {

constexpr int deals_a_rating = 25;  // so many share the games that one player would get
constexpr double luck = 0.1;        // the share of deals that are unlucky, and that are lucky

constexpr int deals_a_lot = 8;  // which one thread takes, at one table

// The shares won of two sets of games on one deal.
using TwoLooks = std::array<double, 2>;

struct SampledDeal {
  Verdict verdict = Verdict::unknown;
  std::optional<TwoLooks> looks;
};

TwoLooks look_twice(Simulator& simulator, const Conditions& conditions, const Sampling& sampling,
                    std::size_t deal) {
  const int games = std::max(1, simulator.default_plays() / deals_a_rating / 2);
  Random random{sampling.seed, deal, 1};
  int member = static_cast<int>(deal) * 2 * games;
  TwoLooks looks{};
  for (double& look : looks) {
    for (int game = 0; game < games; ++game) {
      sampling.watch.tick();
      look += member_passes(simulator, conditions, member++, random) ? 1 : 0;
    }
    look /= games;
  }
  return looks;
}

// With so few games the rates lie further apart than the deals do. The variance of the deals themselves is
// the covariance of the two looks, so the rates are drawn towards their mean until they have that.
void set_spread(const std::vector<TwoLooks>& looks, const Crowd& crowd, Deals& deals) {
  std::vector<double> rates;
  rates.reserve(looks.size());
  for (const auto& [first, second] : looks) rates.push_back((first + second) / 2);
  const double mean = std::accumulate(rates.begin(), rates.end(), 0.0) / static_cast<double>(rates.size());
  double variance = 0;
  double covariance = 0;
  for (const double rate : rates) variance += (rate - mean) * (rate - mean);
  for (const auto& [first, second] : looks) covariance += (first - mean) * (second - mean);
  const double kept = covariance > 0 ? std::sqrt(covariance / variance) : 0;
  std::ranges::sort(rates);
  const auto quantile = [&](double share) {
    const double rate = rates[std::lround(share * (std::ssize(rates) - 1))];
    const bool is_at_an_end = rate == 0 || rate == 1;  // as a dead deal is, and not by chance
    return crowd.pass_rate_at(is_at_an_end ? rate : mean + kept * (rate - mean));
  };
  deals.unlucky = quantile(luck);
  deals.typical = quantile(0.5);
  deals.lucky = quantile(1 - luck);
}

// On most layouts an expert soon wins, in a small part of the time that a search would take.
Verdict decide_deal(const Board& board, Simulator& simulator, const SearchOptions& search, Random random) {
  constexpr int plays_for_an_attempt = 125;
  const bool tries = search.engine == Engine::automatic && is_group_board(board);
  const Moves won =
      winning_attempt(simulator, tries ? simulator.default_plays() / plays_for_an_attempt : 0, random);
  return solve_with_hint(board, search, won).verdict;
}

std::vector<SampledDeal> sample_lot(const Level& level, const Conditions& conditions,
                                    const Sampling& sampling, std::size_t first, std::size_t end) {
  const std::unique_ptr<DealTable> table = make_deal_table(level);
  std::vector<SampledDeal> lot;
  for (std::size_t deal = first; deal < end; ++deal) {
    const DealSeed seed = sampled_seed(sampling.seed, deal);
    const Board board = dealt_board(level, seed);
    table->deal(seed);
    Simulator& simulator = table->simulator();
    lot.push_back({decide_deal(board, simulator, sampling.search, {sampling.seed, deal, 2})});
    sampling.watch.tick();  // a search that was cancelled must not pass for one that ran out of nodes
    if (deal < usual_deals)
      lot.back().looks = look_twice(simulator, conditions.as_far_as_in(board), sampling, deal);
  }
  return lot;
}

Estimate solvable_share(const Deals& deals) {
  Estimate share = share_of(deals.solvable, deals.count());
  share.high = share_of(deals.solvable + deals.unknown, deals.count()).high;
  return share;
}

}  // namespace

DealSeed sampled_seed(std::uint64_t seed, std::size_t deal) {
  Random random{seed, deal};
  return draw_deal_seed(random);
}

Deals sample_deals(const Level& level, const Conditions& conditions, const Sampling& sampling,
                   const std::function<void(std::size_t, Verdict)>& decided) {
  Deals deals;
  std::vector<TwoLooks> looks;
  const auto count_in = [&](const SampledDeal& sampled) {
    const std::size_t deal = deals.count();
    if (sampled.verdict == Verdict::solvable && deals.solvable++ == 0)
      deals.solvable_seed = sampled_seed(sampling.seed, deal);
    deals.unsolvable += sampled.verdict == Verdict::unsolvable ? 1 : 0;
    deals.unknown += sampled.verdict == Verdict::unknown ? 1 : 0;
    if (sampled.looks) looks.push_back(*sampled.looks);
    if (decided) decided(deal, sampled.verdict);
  };
  // The interval is looked at only after each doubling, since every look is a chance to stop on a fluke.
  while (deals.count() < sampling.deals) {
    const std::size_t first = deals.count();
    const std::size_t end = sampling.within > 0
                                ? std::min(sampling.deals, std::max(usual_deals, 2 * deals.count()))
                                : sampling.deals;
    const std::size_t lots = (end - first + deals_a_lot - 1) / deals_a_lot;
    in_order(sampling.search.jobs, lots, [&](std::size_t number) -> std::function<void()> {
      const std::size_t from = first + number * deals_a_lot;
      return [&, lot = sample_lot(level, conditions, sampling, from, std::min(end, from + deals_a_lot))] {
        std::ranges::for_each(lot, count_in);
      };
    });
    deals.share = solvable_share(deals);
    if (std::max(deals.share.high - deals.share.value, deals.share.value - deals.share.low) <=
        sampling.within)
      break;
  }

  set_spread(looks, conditions.crowd, deals);
  return deals;
}

}  // namespace tileproof
