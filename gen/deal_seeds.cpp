#include "gen/deal_seeds.hpp"

#include <set>

#include "gen/gauge.hpp"
#include "model/dealing.hpp"
#include "solver/solve.hpp"

namespace tileproof {
namespace {

constexpr int tries_a_seed = 100;
constexpr int patient_repeats = 50;  // in a row, after which the layout is taken to have no other deals
constexpr double seed_reach = 0.05;  // a seed may lie so far from the middle of a narrower band

}  // namespace

std::vector<DealSeed> find_deal_seeds(const Level& layout, int wanted, const Commission& commission,
                                      Random random) {
  const auto is_near_target = [&](const Board& board) {
    if (!commission.target) return true;
    const Target band = commission.target->widened(seed_reach);
    Gauge gauge(band, commission.conditions, commission.watch);
    return band.miss(gauge.look(*make_simulator(board), band, Gauge::games_to_settle(band), random)) == 0;
  };
  std::vector<DealSeed> seeds;
  std::set<std::uint64_t> tried;
  int repeats = 0;
  // A layout that is slow to give its first seeds is given up early.
  for (int tries = 0; std::ssize(seeds) < wanted && tries < tries_a_seed * (2 + std::ssize(seeds)); ++tries) {
    const DealSeed seed = draw_deal_seed(random);
    const Board board = dealt_board(layout, seed);
    repeats = tried.insert(digest_number(board)).second ? 0 : repeats + 1;
    if (repeats > 0 && repeats < patient_repeats) continue;
    if (is_near_target(board) && solve(board, commission.budget()).verdict == Verdict::solvable)
      seeds.push_back(seed);
    commission.watch.tick();
  }
  return seeds;
}

}  // namespace tileproof
