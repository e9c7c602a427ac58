#include "model/difficulty.hpp"

namespace tileproof {

Conditions Conditions::as_far_as_in(const Board& board) const {
  if (std::holds_alternative<StackBoard>(board)) return {.boosters = boosters};
  return {.boosters = {.shuffle = boosters.shuffle}, .time_limit = time_limit};
}

std::string_view Difficulty::grade() const {
  constexpr std::array<std::string_view, 5> grades{"trivial", "easy", "medium", "hard", "brutal"};
  return score.value >= 80 ? grades.back() : grades.at(static_cast<std::size_t>(score.value / 20));
}

}  // namespace tileproof
