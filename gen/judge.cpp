#include "gen/judge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "difficulty/fresh_deals.hpp"
#include "difficulty/pass_rate.hpp"
#include "difficulty/rate.hpp"
#include "gen/deal_seeds.hpp"
#include "gen/dial.hpp"
#include "gen/sample.hpp"
#include "model/dealing.hpp"
#include "model/support/text.hpp"
#include "solver/solve.hpp"

namespace tileproof {
namespace {

constexpr int timing_precision = 2;  // a time limit is chosen by so many times the games that grade a level

// A cap on dead deals is judged on enough of them that it allows this many, within limits.
constexpr double dead_deals_to_tell = 5;
constexpr int most_sampled_deals = 1000;

}  // namespace

Difficulty Judge::grade(const Level& level) {
  const std::uint64_t seed = commission_.stream(ratings_++, Purpose::rating).next();
  const int plays = commission_.spec.plays;
  if (is_layout(level)) return rate_over_deals(level, commission_.conditions, plays, seed, commission_.watch);
  return rate(level.board, commission_.conditions, plays, seed, commission_.watch);
}

double Judge::miss_of(const Difficulty& difficulty) const {
  const std::optional<Target>& target = commission_.target;
  return target ? target->miss(target->measured_in(difficulty).value) : 0;
}

std::string Judge::describe_miss(const Difficulty& difficulty) const {
  const std::optional<Target>& target = commission_.target;
  return miss_of(difficulty) > 0 ? target->describe(target->measured_in(difficulty).value) : "";
}

// One set of games gives the pass rate at every limit. Of limits that do equally well, the longest is
// kindest.
void Judge::set_clock(Level& level) {
  if (!commission_.sets_clock || commission_.spec.pinned.contains(commission_.ticket.number)) return;
  const std::unique_ptr<Simulator> simulator = make_level_simulator(level);
  const int plays = timing_precision * std::max(commission_.spec.plays, simulator->default_plays());
  const std::uint64_t seed = commission_.stream(ratings_, Purpose::timing).next();
  const std::vector<double> by_limit =
      measure_pass_rate(*simulator, commission_.conditions, plays, seed, commission_.watch).by_dial;
  if (by_limit.empty() || by_limit.back() < commission_.target->low) ++locking_candidates_;
  if (by_limit.empty()) return;
  const int limit = setting_for(by_limit, commission_.target->middle(), static_cast<int>(by_limit.size()));
  std::visit(
      [&]<class B>(B& board) {
        if constexpr (B::Traits::is_timed) board.rules.time_limit = limit;
      },
      level.board);
}

bool Judge::accepts(Board board, const Moves& likely, const std::optional<Push>& push) {
  const Decision decision = solve_with_hint(board, commission_.budget(), likely);
  commission_.watch.tick();  // a search that was cancelled must not pass for one that ran out of nodes
  Level level{.board = std::move(board)};
  if (decision.verdict != Verdict::solvable) {
    if (has_solvable_) return false;
    is_dead_ = decision.verdict == Verdict::unsolvable;
    best_ = {.level = std::move(level), .shortfall = decision.reason};
    if (!is_dead_)
      best_.shortfall =
          fmt::format("no solution was found in {} nodes; raise 'budget.nodes'", commission_.spec.nodes);
    return false;
  }
  has_solvable_ = true;
  set_clock(level);
  level.solution = decision.solution;
  Difficulty difficulty = grade(level);
  difficulty.push = push;
  if (miss_of(difficulty) >= least_miss_) return false;
  least_miss_ = miss_of(difficulty);
  best_ = {.level = std::move(level), .difficulty = difficulty, .shortfall = describe_miss(difficulty)};
  return least_miss_ == 0;
}

Deals Judge::sample(const Level& layout) const {
  const double most_dead =
      std::max(commission_.spec.ships_layouts->most_dead, dead_deals_to_tell / most_sampled_deals);
  return sample_deals(
      layout, commission_.conditions,
      {.deals = std::max(usual_deals, static_cast<int>(std::lround(dead_deals_to_tell / most_dead))),
       .seed = commission_.stream(ratings_, Purpose::sampling).next(),
       .search = commission_.budget(),
       .watch = commission_.watch});
}

// Gives the layout its deal seeds on the way. Those that a pinned one lists must be solvable, and stay.
std::string Judge::flaw_in_deals(Level& layout, const Deals& deals) const {
  const LayoutTerms& terms = *commission_.spec.ships_layouts;
  const int doubtful = deals.count() - deals.solvable;
  const std::string remedy =
      deals.unknown > 0 ? "raise 'budget.nodes', or use fewer kinds" : "use fewer kinds or looser rules";
  if (deals.solvable == 0)
    return fmt::format("none of {} could be proved solvable; {}", counted(deals.count(), "deal"), remedy);
  if (1.0 * doubtful / deals.count() > terms.most_dead) {
    const bool is_held_by_target = commission_.target && !commission_.sets_clock && deals.unknown == 0;
    return fmt::format("{} of {} are dead or undecided, where 'max_dead' allows {:.4g}%; {}", doubtful,
                       counted(deals.count(), "deal"), 100 * terms.most_dead,
                       is_held_by_target ? "its dead deals are what makes it so hard, so aim easier, or list "
                                           "'deal_seeds' in place of the cap"
                                         : remedy);
  }
  for (const DealSeed& seed : layout.deal_seeds) {
    if (solve(dealt_board(layout, seed), commission_.budget()).verdict != Verdict::solvable)
      return fmt::format("its deal seed {} could not be proved solvable", deal_seed_text(seed));
  }
  const int wanted = terms.deal_seeds - static_cast<int>(layout.deal_seeds.size());
  const std::vector<DealSeed> found =
      find_deal_seeds(layout, wanted, commission_, commission_.stream(ratings_, Purpose::seeds));
  layout.deal_seeds.insert(layout.deal_seeds.end(), found.begin(), found.end());
  if (std::ssize(found) >= wanted) return "";
  return fmt::format("only {} of {} were found; ask for fewer, or widen the band", layout.deal_seeds.size(),
                     counted(terms.deal_seeds, "deal seed"));
}

bool Judge::accepts_layout(Level layout) {
  set_clock(layout);
  Difficulty difficulty = grade(layout);
  const double miss = miss_of(difficulty);
  if (miss > 0 && miss >= least_miss_) return false;
  least_miss_ = miss;
  difficulty.deals = sample(layout);
  has_solvable_ = difficulty.deals->solvable > 0;
  const std::string shortfall =
      miss > 0 ? describe_miss(difficulty) : flaw_in_deals(layout, *difficulty.deals);
  best_ = {.level = std::move(layout), .difficulty = difficulty, .shortfall = shortfall};
  return shortfall.empty();
}

std::string Judge::advice() const {
  if (least_miss_ == 0) return "";
  if (!has_solvable_) return "; use fewer kinds or looser rules";
  if (locking_candidates_ > 0) return "; dead-locks lose too many attempts, so allow more reshuffles";
  if (commission_.sets_clock)
    return "; one second is too big a step here, so widen the band or use more tiles";
  const Target& target = *commission_.target;
  Board board = best_.level.board;
  if (target.measure == Measure::pass_rate && dial_of(board) != nullptr)
    return "; put 'time_limit: auto' under 'rules', to have the limit chosen for each level";
  const bool too_easy = target.excess_ease(target.measured_in(best_.difficulty).value) > 0;
  return fmt::format(
      "; widen the band, {}, or use {}",
      is_layout(best_.level) ? "give the kinds and the size a wide range" : "raise 'budget.plays'",
      too_easy ? "more kinds, more tiles or stricter rules" : "fewer kinds, fewer tiles or looser rules");
}

Made Judge::finish() {
  if (best_.difficulty.players.empty()) best_.difficulty = grade(best_.level);
  if (!has_solvable_ && is_dead_) best_.difficulty.pass_rate.mark_unsolvable();
  best_.target = commission_.target;
  return std::move(best_);
}

}  // namespace tileproof
