#include "gen/maker.hpp"

#include <fmt/format.h>

#include <limits>

#include "difficulty/pass_rate.hpp"
#include "difficulty/rate.hpp"
#include "gen/crowd_tuner.hpp"
#include "gen/deal.hpp"
#include "gen/dial.hpp"
#include "gen/draft.hpp"
#include "gen/games.hpp"
#include "gen/layout.hpp"
#include "gen/tuner.hpp"
#include "solver/solve.hpp"

namespace tileproof {
namespace {

constexpr int fair_deals = 12;         // fair shuffles that are tried before dealing in order
constexpr int ordered_deals = 20;      // after them
constexpr int fresh_starts = 3;        // the budget for aiming is shared among this many layouts
constexpr int drafts = 40;             // of a game with a dial
constexpr int dial_play_cost = 50;     // one of its games takes as long as this many of stack
constexpr int timing_precision = 2;    // a time limit is chosen by so many times the games that grade a level
constexpr int most_locking_deals = 3;  // before swaps help the clock
constexpr std::size_t memory_bytes = std::size_t{128} << 20;

enum class Purpose : std::uint8_t { layout, deal, tuning, rating, timing };

class Maker {
 public:
  Maker(const Spec& spec, Ticket ticket, Watch watch)
      : spec_(spec),
        chapter_(spec.chapter_of(ticket.number)),
        conditions_(chapter_.conditions),
        ticket_(ticket),
        watch_(watch) {
    conditions_.crowd = conditions_.crowd.at_level(ticket.number);
    best_.level.meta = spec.meta;
    if (chapter_.aim) best_.target = chapter_.aim->at(ticket.number);
  }

  Made run() {
    if (const auto pin = spec_.pinned.find(ticket_.number); pin != spec_.pinned.end()) {
      if (!pin->second.meta.is_null()) best_.level.meta = pin->second.meta;
      if (!judge(pin->second.board, pin->second.solution.value_or(Moves{}))) {
        best_.shortfall = "the pinned level falls short: " + best_.shortfall;
      }
    } else {
      std::visit([&](const auto& plan) { make(plan); }, chapter_.plan);
    }
    if (best_.difficulty.players.empty()) best_.difficulty = grade(best_.level.board);
    if (!best_.level.solution && is_dead_) best_.difficulty.pass_rate.mark_unsolvable();
    return std::move(best_);
  }

 private:
  [[nodiscard]] Random stream(int attempt, Purpose purpose) const {
    const auto wide = [](auto value) { return static_cast<std::uint64_t>(value); };
    return {spec_.seed,    wide(ticket_.number), wide(ticket_.rerolls), wide(ticket_.repeats),
            wide(attempt), wide(purpose)};
  }

  Difficulty grade(const Board& board) {
    return rate(board, conditions_, spec_.plays, stream(ratings_++, Purpose::rating).next(), watch_);
  }

  template <class GamePlan>
  void make(const GamePlan& plan) {
    using GameBoard = decltype(plan.rules);
    if constexpr (GameBoard::Traits::is_timed) sets_clock_ = chooses_time_limit(plan, chapter_);
    if constexpr (!GroupBoard<GameBoard>) {
      make_with_dial([&](Random& random) { return draft(plan, chapter_, ticket_.number, budget(), random); });
    } else if (!best_.target) {
      deal();
    } else if (sets_clock_) {
      aim_by_clock(*best_.target);
    } else if (best_.target->measure == Measure::pass_rate) {
      aim<CrowdTuner>(*best_.target);
    } else {
      aim<Tuner>(*best_.target);
    }
  }

  void make_with_dial(const std::function<Draft(Random&)>& next_draft) {
    for (int attempt = 0; attempt < drafts; ++attempt) {
      Random random = stream(attempt, Purpose::deal);
      const Draft candidate = next_draft(random);
      const bool accepted = best_.target
                                ? turn_dial(candidate, *best_.target, random)
                                : judge(candidate.board_at(candidate.easiest, random), candidate.likely);
      if (accepted) return;
      if (dial_plays_ >= spec_.tuning_plays / dial_play_cost) break;
    }
    best_.shortfall += best_.level.solution
                           ? "; widen the band, change the goal, or leave the generator more to choose"
                           : "; use an easier goal or looser rules";
  }

  // Halves the dial's range by quick looks, and judges each setting that seems to be in the band.
  bool turn_dial(const Draft& candidate, const Target& target, Random& random) {
    constexpr double near_miss = 0.015;
    int low = candidate.hardest;
    int high = candidate.easiest;
    while (low <= high) {
      const int setting = (low + high) / 2;
      const Board board = candidate.board_at(setting, random);
      const double value = quick_look(board, target, random);
      const bool is_low = 2 * value < target.low + target.high;
      const bool too_hard = target.rises_with_ease() ? is_low : !is_low;
      if (too_hard) {
        low = setting + 1;
      } else {
        high = setting - 1;
      }
      const bool is_near = target.miss(value) <= near_miss * target.scale();
      const bool is_last_and_best = low > high && target.miss(value) < least_miss_;
      if ((is_near || is_last_and_best) && judge(board, candidate.likely)) return true;
    }
    return false;
  }

  // It stops as soon as the value is plainly outside the band.
  double quick_look(const Board& board, const Target& target, Random& random) {
    constexpr int first_games = 32;
    constexpr int most_games = 512;
    const std::unique_ptr<Simulator> simulator = make_simulator(board);
    const auto play = [&](int number) -> double {
      if (target.measure == Measure::score)
        return 1 - simulator->play(draw_player(simulator->players(), random), {}, random, nullptr).ease();
      const Playout game = target.is_of_a_player()
                               ? simulator->play(target.player, {}, random, nullptr)
                               : simulator->attempt(conditions_.crowd.member(number), random, nullptr);
      return game.won ? 1 : 0;
    };
    Mean mean;
    for (int games = first_games;; games *= 2) {
      for (; mean.count() < games; ++dial_plays_) {
        watch_.tick();
        mean.add(play(mean.count()));
      }
      const double noise = target.scale() * (2 * std::sqrt(mean.variance()) + 1.0 / games);
      const double value = target.measure == Measure::pass_rate ? conditions_.crowd.pass_rate_at(mean.value())
                                                                : target.scale() * mean.value();
      if (games == most_games || target.miss(value) > noise) return value;
    }
  }

  [[nodiscard]] SearchOptions budget() const {
    return {.nodes = spec_.nodes, .memory_bytes = memory_bytes, .cancel = watch_.cancel};
  }

  // One set of games gives the pass rate at every limit. Of limits that do equally well, the longest is
  // kindest.
  void set_clock(Board& board, const Target& target) {
    const std::unique_ptr<Simulator> simulator = make_simulator(board);
    const int plays = timing_precision * std::max(spec_.plays, simulator->default_plays());
    const std::uint64_t seed = stream(ratings_, Purpose::timing).next();
    const std::vector<double> by_limit =
        measure_pass_rate(*simulator, conditions_, plays, seed, watch_).by_dial;
    if (by_limit.empty() || by_limit.back() < target.low) ++locking_deals_;
    if (by_limit.empty()) return;
    const int longest = static_cast<int>(by_limit.size());
    const int limit = setting_for(by_limit, (target.low + target.high) / 2, longest);
    std::visit(
        [&]<class B>(B& b) {
          if constexpr (B::Traits::is_timed) b.rules.time_limit = limit;
        },
        board);
  }

  // Proves and grades a candidate, remembers it if it is the best so far, and says whether it is accepted.
  bool judge(Board board, const Moves& likely) {
    const Decision decision = solve_with_hint(board, budget(), likely);
    watch_.tick();  // a search that was cancelled must not pass for one that ran out of nodes
    if (decision.verdict != Verdict::solvable) {
      if (best_.level.solution) return false;
      best_.level.board = board;
      is_dead_ = decision.verdict == Verdict::unsolvable;
      best_.shortfall =
          decision.verdict == Verdict::unsolvable
              ? decision.reason
              : fmt::format("no solution was found in {} nodes; raise 'budget.nodes'", spec_.nodes);
      return false;
    }
    if (sets_clock_) set_clock(board, *best_.target);
    const Difficulty difficulty = grade(board);
    const double value = best_.target ? best_.target->measured_in(difficulty).value : 0;
    const double miss = best_.target ? best_.target->miss(value) : 0;
    if (miss >= least_miss_) return false;
    least_miss_ = miss;
    best_.level.board = board;
    best_.level.solution = decision.solution;
    best_.difficulty = difficulty;
    best_.shortfall = miss > 0 && best_.target ? best_.target->describe(value) : "";
    return miss == 0;
  }

  // Says whether a deal was accepted.
  bool try_deals() {
    for (int attempt = 0; attempt < fair_deals + ordered_deals; ++attempt) {
      Random layout_random = stream(attempt, Purpose::layout);
      Random random = stream(attempt, Purpose::deal);
      auto [board, deck] = lay_out(spec_, ticket_.number, layout_random);
      const auto dealt =
          attempt < fair_deals ? deal_at_random(board, deck, random) : deal_in_order(board, deck, random);
      if (!dealt) continue;
      set_tile_kinds(board, dealt->kinds);
      if (judge(board, dealt->moves)) return true;
      if (locking_deals_ == most_locking_deals) break;
    }
    return false;
  }

  void deal() {
    if (try_deals()) return;
    best_.shortfall =
        "no deal could be proved solvable; use fewer kinds, looser rules or another layout. In the last, " +
        best_.shortfall;
  }

  // The clock alone sets the pass rate of a fair deal, unless dead-locks lose more attempts than may be lost.
  // Then swaps must make the deal kinder first.
  void aim_by_clock(const Target& target) {
    if (try_deals()) return;
    if (locking_deals_ > 0) {
      aim<CrowdTuner>(target);
    } else {
      best_.shortfall += advice(target);
    }
  }

  // Of a few layouts and deals, the one that is nearest to the target to begin with.
  template <class DealTuner>
  std::pair<Board, std::vector<int>> promising_start(const Target& target, int attempt, std::int64_t& plays) {
    constexpr int candidates = 16;
    Random random = stream(attempt, Purpose::deal);
    Random layout_random = stream(attempt, Purpose::layout);
    std::pair<Board, std::vector<int>> best;
    double least = std::numeric_limits<double>::infinity();
    for (int i = 0; i < candidates; ++i) {
      auto [board, deck] = lay_out(spec_, ticket_.number, layout_random);
      const std::vector<int> blanks = blank_tiles(board);
      const auto dealt =
          i % 4 == 3 ? deal_in_order(board, deck, random) : deal_at_random(board, deck, random);
      if (!dealt) continue;
      set_tile_kinds(board, dealt->kinds);
      const double distance = DealTuner(board, blanks, target, conditions_, random, watch_).appraise(plays);
      if (distance >= least) continue;
      least = distance;
      best = {std::move(board), blanks};
    }
    return best;
  }

  template <class DealTuner>
  void aim(const Target& target) {
    for (int attempt = 0; attempt < fresh_starts; ++attempt) {
      // The first start gets half the budget, since it nearly always suffices.
      std::int64_t plays = spec_.tuning_plays / (attempt == 0 ? 2 : 2 * (fresh_starts - 1));
      auto [board, blanks] = promising_start<DealTuner>(target, attempt, plays);
      Random random = stream(attempt, Purpose::tuning);
      DealTuner tuner(board, blanks, target, conditions_, random, watch_);
      for (int verdicts = 0; verdicts < 4; ++verdicts) {
        const bool arrived = tuner.run(plays);
        set_tile_kinds(board, tuner.kinds());
        if (judge(board, {})) return;
        if (!arrived) break;
      }
    }
    best_.shortfall += advice(target);
  }

  [[nodiscard]] std::string advice(const Target& target) const {
    if (!best_.level.solution) return "; use fewer kinds or looser rules";
    const double value = target.measured_in(best_.difficulty).value;
    if (locking_deals_ > 0) return "; dead-locks lose too many attempts, so allow more reshuffles";
    if (sets_clock_) return "; one second is too big a step here, so widen the band or use more tiles";
    Board board = best_.level.board;
    if (target.measure == Measure::pass_rate && dial_of(board) != nullptr)
      return "; put 'time_limit: auto' under 'rules', to have the limit chosen for each level";
    const bool is_high = value > target.high;
    const bool too_easy = target.rises_with_ease() ? is_high : !is_high;
    return fmt::format(
        "; widen the band, raise 'budget.plays', or use {}",
        too_easy ? "more kinds, more tiles or stricter rules" : "fewer kinds, fewer tiles or looser rules");
  }

  const Spec& spec_;
  const Chapter& chapter_;
  Conditions conditions_;
  Ticket ticket_;
  Watch watch_;
  Made best_;
  double least_miss_ = std::numeric_limits<double>::infinity();
  bool is_dead_ = false;  // the last candidate that was not proved solvable
  bool sets_clock_ = false;
  int locking_deals_ = 0;  // that were too hard even with no time limit
  int ratings_ = 0;
  int dial_plays_ = 0;
};

}  // namespace

Made make_level(const Spec& spec, Ticket ticket, Watch watch) { return Maker(spec, ticket, watch).run(); }

}  // namespace tileproof
