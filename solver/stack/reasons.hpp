#pragma once

#include <vector>

#include "model/verdict.hpp"
#include "rules/stack/course.hpp"

namespace tileproof {

// Words the verdict of an exhausted search. `reached` marks the tiles of the course that it ever took.
Decision explain_overflow(const StackBoard& board, const Course& course, const std::vector<bool>& reached);

}  // namespace tileproof
