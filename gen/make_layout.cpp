#include <limits>

#include "gen/board_search.hpp"
#include "gen/methods.hpp"

namespace tileproof {
namespace {

constexpr int most_layouts = 400;  // to look at
constexpr int most_hearings = 16;  // to judge

// With no target, or with a clock to meet it, only the deals can fail a layout.
bool take_layouts_as_they_come(BoardSearch& search, Judge& judge) {
  for (int hearing = 0; hearing < most_hearings; ++hearing) {
    if (judge.accepts_layout(search.next())) return true;
    search.ease_off();
  }
  return false;
}

bool aim_with_layouts(const Commission& commission, BoardSearch& search, Judge& judge) {
  const Target core = commission.target->core();
  Gauge gauge(core, commission.conditions, commission.watch);
  std::optional<Level> nearest;  // of those outside the core
  double least_miss = std::numeric_limits<double>::infinity();
  int hearings = 0;
  for (int i = 0; i < most_layouts && hearings < most_hearings; ++i) {
    Level layout = search.next();
    const auto [value, is_repeat] = search.look_at(layout, gauge, core, Gauge::games_to_settle(core));
    if (is_repeat) continue;
    if (core.miss(value) == 0) {
      ++hearings;
      if (judge.accepts_layout(std::move(layout))) return true;
    } else if (core.miss(value) < least_miss) {
      least_miss = core.miss(value);
      nearest = std::move(layout);
    }
    if (gauge.cost() >= commission.spec.tuning_plays) break;
  }
  return nearest && judge.accepts_layout(std::move(*nearest));
}

}  // namespace

void make_layout(const Commission& commission, Judge& judge) {
  BoardSearch search(commission);
  const bool aims_with_board = commission.target && !commission.sets_clock;
  if (aims_with_board ? aim_with_layouts(commission, search, judge)
                      : take_layouts_as_they_come(search, judge))
    return;
  judge.best().shortfall += judge.advice();
}

}  // namespace tileproof
