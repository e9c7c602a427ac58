#include "gen/tune.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

#include "difficulty/pass_rate.hpp"
#include "gen/crowd_tuner.hpp"
#include "gen/dial.hpp"
#include "gen/relabel.hpp"
#include "model/limits.hpp"
#include "solver/meter.hpp"
#include "solver/solve.hpp"

namespace tileproof {
namespace {

constexpr double allowed_miss = 0.03;
constexpr double close_miss = 0.02;  // which still leaves room for the noise of the measurement
constexpr int precision = 4;         // a level is measured with so many times the usual games
constexpr int climbs = 4;
constexpr int entrants = 96;
constexpr std::int64_t climb_budget = 1500;  // for each of a level's usual games

std::string_view name_of(Dial dial) {
  if (dial == Dial::moves) return "move limit";
  return dial == Dial::score ? "goal score" : "time limit";
}

class LevelTuner {
 public:
  LevelTuner(const Board& board, double wanted, const Conditions& conditions, std::uint64_t seed,
             const SearchOptions& options)
      : start_(board),
        wanted_(wanted),
        conditions_(conditions.as_far_as_in(board)),
        meter_(options),
        random_{seed, digest_number(board)},
        usual_plays_(make_simulator(board)->default_plays()) {}

  Tuning run() {
    PassRate before = measure(start_);
    if (const std::optional<std::string> flaw = flaw_beyond_tuning(before))
      return {.change = {.decision = {.reason = *flaw + "; use `repair` first"}}, .before = before};
    consider({.board = start_}, before);
    Board dialled = start_;
    if (dial_of(dialled) == nullptr) {
      for (int i = 0; i < climbs && !is_done() && meter_.spend(0); ++i) climb();
    } else if (!is_done()) {
      turn_dial(dialled, before);
    }
    if (best_) return {best_->change, before, best_->after};
    return {.change = {.decision = {.reason = failure()}}, .before = before};
  }

 private:
  [[nodiscard]] double miss(double rate) const { return std::abs(rate - wanted_); }
  [[nodiscard]] double miss(const PassRate& rate) const { return miss(rate.share.value); }
  [[nodiscard]] bool is_close() const { return best_ && miss(best_->after) <= close_miss; }

  // Nothing beats no change at all, or else one swap that comes close.
  [[nodiscard]] bool is_done() const { return best_ && best_->change.swaps.size() <= (is_close() ? 1U : 0U); }

  // Swaps cannot mend wrong counts, nor a time limit a dead-lock. It marks the rate of a dead level too.
  std::optional<std::string> flaw_beyond_tuning(PassRate& rate) {
    Board board = start_;
    const bool turns_clock = rate.dial == Dial::seconds && dial_of(board) != nullptr;
    const bool counts_clear = KindIndex(tile_kinds(start_)).clears_in(group_size(start_));
    if (rate.share.value > 0 && !turns_clock) return std::nullopt;
    const Decision decision = solve_with_hint(start_, meter_.half(), winning_attempt(start_, random_));
    meter_.spend(decision.nodes);
    if (decision.verdict != Verdict::unsolvable) return std::nullopt;
    rate.mark_unsolvable();
    return turns_clock || !counts_clear ? std::optional(decision.reason) : std::nullopt;
  }

  PassRate measure(const Board& board) {
    return measure_pass_rate(*make_simulator(board), conditions_, precision * usual_plays_, random_.next());
  }

  // Those that come close are best, and then those with fewer swaps.
  void consider(Repair change, const PassRate& rate) {
    if (!nearest_ || miss(rate) < miss(*nearest_)) nearest_ = rate.share.value;
    const auto rank = [&](const Repair& of, const PassRate& with) {
      return std::tuple(miss(with) > close_miss, of.swaps.size(), miss(with));
    };
    if (miss(rate) > allowed_miss || (best_ && rank(best_->change, best_->after) <= rank(change, rate)))
      return;
    change.decision = solve_with_hint(change.board, meter_.half(), winning_attempt(change.board, random_));
    meter_.spend(change.decision.nodes);
    if (change.decision.verdict == Verdict::solvable) {
      best_ = {.change = std::move(change), .after = rate};
    } else {
      unproved_ = change.decision.reason;
    }
  }

  // One set of games gives the pass rate at every setting. Games are only played on to twice the move limit,
  // so that is raised while more moves still help.
  void turn_dial(Board board, PassRate rate) {
    int& dial = *dial_of(board);
    const int old = dial;
    double top = -1;
    while (rate.dial == Dial::moves && rate.by_dial.back() < wanted_ && rate.by_dial.back() > top &&
           dial < limits::match3_moves) {
      top = rate.by_dial.back() > 0 ? rate.by_dial.back() : -1;
      dial = std::min(2 * dial + 1, limits::match3_moves);
      rate = measure(board);
      if (!meter_.spend(0)) break;
    }
    if (rate.dial == Dial::moves)
      rate.by_dial.resize(std::min<std::size_t>(rate.by_dial.size(), limits::match3_moves));
    // No limit of the level's own gives more time than the game allows every level.
    const auto outer_limit = static_cast<std::size_t>(std::ceil(conditions_.time_limit));
    if (rate.dial == Dial::seconds && outer_limit > 0)
      rate.by_dial.resize(std::min(rate.by_dial.size(), outer_limit));
    if (rate.by_dial.empty()) return;
    const bool is_endless = rate.dial == Dial::seconds && old == 0;
    dial = setting_for(rate.by_dial, wanted_, is_endless ? limits::time_limit : old);
    const std::string_view name = name_of(rate.dial);
    const std::string_view unit = rate.dial == Dial::seconds ? " s" : "";
    nearest_setting_ = fmt::format(", with a {} of {}{}", name, dial, unit);
    if (dial == old) return;
    const std::string words = old == 0 ? fmt::format("set the {} to {}{}", name, dial, unit)
                                       : fmt::format("change the {} from {} to {}{}", name, old, dial, unit);
    consider({.board = board, .rule_change = words}, measure(board));
  }

  // Each climb starts afresh, and is given up once it could no longer have fewer swaps than the best.
  void climb() {
    const std::vector<std::string> kinds = tile_kinds(start_);
    std::vector<int> tiles(kinds.size());
    std::iota(tiles.begin(), tiles.end(), 0);
    CrowdTuner tuner(start_, std::move(tiles), band_round(wanted_), conditions_, random_);
    tuner.set_entrants(entrants);
    std::int64_t plays = climb_budget * usual_plays_;
    tuner.run(plays, [&] {
      const std::size_t made = swaps_between(kinds, tuner.kinds()).size();
      return meter_.spend(0) && (!is_close() || made + 1 < best_->change.swaps.size());
    });
    Repair change{.board = start_, .swaps = swaps_between(kinds, tuner.kinds())};
    if (change.swaps.empty()) return;
    set_tile_kinds(change.board, tuner.kinds());
    const PassRate rate = measure(change.board);
    if (miss(rate) < miss(*nearest_)) nearest_setting_.clear();
    consider(std::move(change), rate);
  }

  [[nodiscard]] std::string failure() const {
    if (!unproved_.empty()) return "the level with that pass rate could not be proved solvable: " + unproved_;
    return fmt::format(
        "the nearest pass rate that was found is {:.1f}%{}; {}", 100 * *nearest_, nearest_setting_,
        meter_.stopped() ? meter_.shortage() : "ask for that, or change the kinds, the layout or the rules");
  }

  const Board& start_;
  double wanted_;
  Conditions conditions_;
  Meter meter_;
  Random random_;
  int usual_plays_;
  std::optional<Tuning> best_;
  std::optional<double> nearest_;
  std::string nearest_setting_;
  std::string unproved_;
};

}  // namespace

Target band_round(double pass_rate) {
  return Aim{.band = {.measure = Measure::pass_rate},
             .curve = {.points = {{1, pass_rate}}},
             .tolerance = allowed_miss}
      .at(1);
}

Tuning tune(const Board& board, double pass_rate, const Conditions& conditions, std::uint64_t seed,
            const SearchOptions& options) {
  return LevelTuner(board, pass_rate, conditions, seed, options).run();
}

}  // namespace tileproof
