#pragma once

#include <optional>

#include "model/review.hpp"
#include "tasks/grade.hpp"

namespace tileproof {

// Has the crowd's expert play a solvable board as it is, and knowing its face-down tiles. Nothing if it has
// none.
std::optional<Fairness> judge_fairness(const Board& board, const Grading& grading);

}  // namespace tileproof
