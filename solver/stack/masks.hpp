#pragma once

#include <cstddef>

#include "rules/stack/position.hpp"
#include "solver/stack/ranking.hpp"
#include "solver/stack/shortcuts.hpp"

namespace tileproof {

// A ranked course, whose steps take these shortcuts.
template <std::size_t Words>
CourseMasks<Words> masks_for(const Course& course, StackShortcuts shortcuts) {
  const StepPruning pruning{.by_groups = shortcuts.has(StackShortcut::group_steps),
                            .by_dominance = shortcuts.has(StackShortcut::dominance)};
  return {course, rank_course(course), pruning};
}

// Dead deals die at the bottom, so a search that goes one way goes backwards if it may.
inline Direction best_direction(StackShortcuts shortcuts) {
  return shortcuts.has(StackShortcut::backward) ? Direction::backwards : Direction::forwards;
}

}  // namespace tileproof
