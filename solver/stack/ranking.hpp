#pragma once

#include "rules/stack/course.hpp"
#include "rules/stack/position.hpp"

namespace tileproof {

// Guides the search, and never decides a verdict.
Ranking rank_course(const Course& course);

}  // namespace tileproof
