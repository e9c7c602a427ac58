#include "gen/sample.hpp"

#include <algorithm>
#include <cmath>

#include "difficulty/statistics.hpp"
#include "gen/gauge.hpp"
#include "model/dealing.hpp"
#include "solver/solve.hpp"
#include "solver/threads.hpp"

namespace tileproof {
namespace {

constexpr int deals_a_rating = 10;  // so many share the games that one player would get
constexpr double luck = 0.1;        // the share of deals that are unlucky, and that are lucky

double rough_pass_rate(const Board& board, const Conditions& conditions, Random random, Watch watch) {
  const std::unique_ptr<Simulator> simulator = make_simulator(board);
  Gauge gauge({.measure = Measure::pass_rate}, conditions.as_far_as_in(board), watch);
  return gauge.measure(*simulator, std::max(1, simulator->default_plays() / deals_a_rating), random);
}

}  // namespace

DealSeed sampled_seed(std::uint64_t seed, std::size_t deal) {
  Random random{seed, deal};
  return draw_deal_seed(random);
}

Deals sample_deals(const Level& level, const Conditions& conditions, const Sampling& sampling,
                   const std::function<void(std::size_t, Verdict)>& decided) {
  Deals deals;
  std::vector<double> rates;
  const auto count_in = [&](std::size_t deal, Verdict verdict, std::optional<double> rate) {
    if (verdict == Verdict::solvable && deals.solvable++ == 0)
      deals.solvable_seed = sampled_seed(sampling.seed, deal);
    deals.unsolvable += verdict == Verdict::unsolvable ? 1 : 0;
    deals.unknown += verdict == Verdict::unknown ? 1 : 0;
    if (rate) rates.push_back(*rate);
    if (decided) decided(deal, verdict);
  };
  in_order(sampling.search.jobs, sampling.deals, [&](std::size_t deal) -> std::function<void()> {
    const Board board = dealt_board(level, sampled_seed(sampling.seed, deal));
    const Verdict verdict = solve(board, sampling.search).verdict;
    sampling.watch.tick();  // a search that was cancelled must not pass for one that ran out of nodes
    std::optional<double> rate;
    if (deal < usual_deals)
      rate = rough_pass_rate(board, conditions, {sampling.seed, deal, 1}, sampling.watch);
    return [=] { count_in(deal, verdict, rate); };
  });

  deals.share = share_of(deals.solvable, sampling.deals);
  deals.share.high = share_of(deals.solvable + deals.unknown, sampling.deals).high;
  std::ranges::sort(rates);
  const auto quantile = [&](double share) { return rates[std::lround(share * (std::ssize(rates) - 1))]; };
  deals.unlucky = quantile(luck);
  deals.typical = quantile(0.5);
  deals.lucky = quantile(1 - luck);
  return deals;
}

}  // namespace tileproof
