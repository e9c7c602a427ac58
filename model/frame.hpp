#pragma once

#include <string>
#include <utility>
#include <vector>

#include "model/link.hpp"

namespace tileproof {

// What one move did, for those who draw a game and hold no copy of its rules.
struct Frame {
  std::string move;
  std::vector<int> taken;                    // the tiles that left the board
  std::vector<int> tray;                     // the tiles in it afterwards
  std::vector<Cell> path;                    // its ends and corners
  std::vector<std::pair<int, Cell>> shifts;  // the tiles that fell, and where to
};

}  // namespace tileproof
