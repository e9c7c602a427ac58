#pragma once

#include <any>
#include <string>
#include <vector>

#include "model/edge/board.hpp"
#include "model/frame.hpp"

namespace tileproof {

struct Follower {
  Cell cell;
  Segment segment;  // as its tile lies
  int player = 0;
};

// All that there is to see of an edge game.
struct EdgeView {
  std::vector<LaidTile> laid;  // in the order in which they came
  std::vector<Follower> followers;
  std::string hand;        // the tile to lay next
  std::vector<Cell> fits;  // where it can go

  static const EdgeView& in(const Frame& frame) { return std::any_cast<const EdgeView&>(frame.view); }
};

}  // namespace tileproof
