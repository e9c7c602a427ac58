#include "gen/draft.hpp"
#include "gen/games.hpp"
#include "gen/gauge.hpp"
#include "gen/methods.hpp"
#include "model/limits.hpp"

namespace tileproof {
namespace {

constexpr int drafts = 40;
constexpr int dial_play_cost = 50;  // one of its games takes as long as this many of stack
constexpr int dial_look_games = 512;
constexpr double near_miss = 0.015;

// Each draft has a number of kinds of its own, if the spec leaves that open.
Draft next_draft(const Commission& commission, int attempt, Random& random) {
  const int number = commission.ticket.number;
  Chapter chapter = commission.chapter;
  Random choice = commission.stream(attempt, Purpose::stretch);
  const double way = choice.unit();
  chapter.deck = chapter.deck.chosen_for(number, way, limits::kinds, choice);
  return std::visit(
      [&](const auto& plan) -> Draft {
        if constexpr (GroupBoard<decltype(plan.rules)>) {
          throw std::logic_error("this game has no dial");
        } else {
          return draft(plan, chapter, number, commission.budget(), random);
        }
      },
      chapter.plan);
}

// Halves the dial's range by quick looks, and has each setting judged that seems to be in the band.
bool turn_dial(const Draft& candidate, const Target& target, Gauge& gauge, Judge& judge, Random& random) {
  int low = candidate.hardest;
  int high = candidate.easiest;
  while (low <= high) {
    const int setting = (low + high) / 2;
    const Board board = candidate.board_at(setting, random);
    const double value = gauge.look(*make_simulator(board), target, dial_look_games, random);
    const bool is_low = 2 * value < target.low + target.high;
    const bool too_hard = target.rises_with_ease() ? is_low : !is_low;
    if (too_hard) {
      low = setting + 1;
    } else {
      high = setting - 1;
    }
    const bool is_near = target.miss(value) <= near_miss * target.scale();
    const bool is_last_and_best = low > high && target.miss(value) < judge.least_miss();
    if ((is_near || is_last_and_best) && judge.accepts(board, candidate.likely)) return true;
  }
  return false;
}

}  // namespace

void make_with_dial(const Commission& commission, Judge& judge) {
  const std::optional<Target>& target = commission.target;
  Gauge gauge(target.value_or(Target{}), commission.conditions, commission.watch);
  for (int attempt = 0; attempt < drafts; ++attempt) {
    Random random = commission.stream(attempt, Purpose::deal);
    const Draft candidate = next_draft(commission, attempt, random);
    const bool accepted =
        target ? turn_dial(candidate, *target, gauge, judge, random)
               : judge.accepts(candidate.board_at(candidate.easiest, random), candidate.likely);
    if (accepted) return;
    if (gauge.games() >= commission.spec.tuning_plays / dial_play_cost) break;
  }
  judge.best().shortfall += judge.has_solvable()
                                ? "; widen the band, change the goal, or leave the generator more to choose"
                                : "; use an easier goal or looser rules";
}

}  // namespace tileproof
