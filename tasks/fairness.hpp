#pragma once

#include <optional>

#include "model/review.hpp"
#include "tasks/grade.hpp"

namespace tileproof {

// Has the crowd's expert play a solvable board as it is, and if it hardly ever wins, knowing its face-down
// tiles too. Nothing if it has none.
std::optional<Fairness> judge_fairness(const Board& board, const Grading& grading);

}  // namespace tileproof
