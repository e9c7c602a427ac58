#pragma once

#include <memory>
#include <vector>

#include "check/stack/game.hpp"
#include "model/kinds.hpp"
#include "rules/stack/course.hpp"

namespace tileproof {

// A stack game at some point, from which a search starts.
struct StackStanding {
  StackBoard board;  // with only the blockers that are left, and their counters as they stand
  std::shared_ptr<const CoverGraph> graph;
  std::vector<bool> picked;  // in the tray, or matched

  // The moves must be legal.
  StackStanding(StackBoard start, const Moves& played);
  explicit StackStanding(const StackGame& game);

  [[nodiscard]] Course course(const KindIndex& kinds, Direction direction) const {
    return {board.rules, *graph, kinds, picked, direction};
  }
};

// Turns the tiles of a course, in the order in which it takes them, into moves. A tie is one.
Moves moves_along(const StackBoard& board, const Course& course, const std::vector<int>& order);

}  // namespace tileproof
