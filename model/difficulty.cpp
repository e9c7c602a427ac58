#include "model/difficulty.hpp"

#include <algorithm>
#include <cmath>

namespace tileproof {

Conditions Conditions::as_far_as_in(const Board& board) const {
  const GameTraits traits = traits_of(board);
  Conditions possible{traits.has_tray_boosters ? boosters : Boosters{}, traits.is_timed ? time_limit : 0};
  // A crowd that is fitted to one game says nothing of another.
  if (crowd.game.empty() || crowd.game == game_name(board)) possible.crowd = crowd;
  possible.boosters.shuffle = traits.has_shuffle_booster ? boosters.shuffle : 0;
  return possible;
}

std::string_view Difficulty::grade() const {
  constexpr std::array<std::string_view, 5> grades{"trivial", "easy", "medium", "hard", "brutal"};
  return score.value >= 80 ? grades.back() : grades.at(static_cast<std::size_t>(score.value / 20));
}

void PassRate::mark_unsolvable() {
  const bool only_lacks_time = dial == Dial::seconds && !by_dial.empty() && by_dial.back() > 0;
  const bool some_skill_wins = std::ranges::max(by_skill) > 0;
  dead = !only_lacks_time && !some_skill_wins;
  if (dead) share = {};
}

std::string_view PassRate::grade() const {
  if (dead) return "dead";
  const double percent = std::round(100 * share.value);  // as it is shown
  if (percent >= 90) return "trivial";
  if (percent >= 65) return "easy";
  if (percent >= 40) return "medium";
  return percent >= 15 ? "hard" : "brutal";
}

}  // namespace tileproof
