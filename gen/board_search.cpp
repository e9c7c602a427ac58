#include "gen/board_search.hpp"

#include <algorithm>

#include "difficulty/fresh_deals.hpp"
#include "gen/layout.hpp"
#include "model/dealing.hpp"

namespace tileproof {
namespace {

constexpr double stray = 0.15;  // of each number from the dial, to either side
constexpr double least_gain = 0.25;
constexpr double easing_step = 0.08;

// More is not always harder: a larger link board with the same kinds has more pairs. So after this many
// layouts, one in three is drawn with no regard to the dial.
constexpr int faithful_layouts = 10;

}  // namespace

BoardSearch::BoardSearch(const Commission& commission)
    : commission_(commission), random_(commission.stream(0, Purpose::stretch)) {
  const std::optional<Target>& target = commission.target;
  dial_ = target ? 1 - target->ease_of(target->middle()) : random_.unit();
}

Level BoardSearch::next() {
  is_exploring_ = drawn_ >= faithful_layouts && drawn_ % 3 == 0;
  Stretch stretch;
  for (double* way : {&stretch.kinds, &stretch.size, &stretch.depth, &stretch.window})
    *way = is_exploring_ ? random_.unit() : dial_ + stray * (2 * random_.unit() - 1);
  Random random = commission_.stream(drawn_++, Purpose::layout);
  return lay_out(commission_.chapter, commission_.ticket.number, stretch, random);
}

BoardSearch::Look BoardSearch::look_at(const Level& layout, Gauge& gauge, const Target& band,
                                       int most_games) {
  // The names that a pool gave the kinds make no difference.
  Level nameless{.board = layout.board, .deck = layout.deck, .window = layout.window};
  for (KindCount& entry : nameless.deck) entry.kind.clear();
  const auto [known, is_new] = seen_.try_emplace(digest_with_deck(nameless));
  if (is_new) known->second = gauge.look(*make_level_simulator(layout), band, most_games, random_);
  if (!is_exploring_) {
    const double gain = std::max(least_gain, 2.0 / (2 + lessons_++));
    dial_ = std::clamp(dial_ + gain * commission_.target->excess_ease(known->second), 0.0, 1.0);
  }
  return {known->second, !is_new};
}

void BoardSearch::ease_off() { dial_ = std::max(0.0, dial_ - easing_step); }

}  // namespace tileproof
