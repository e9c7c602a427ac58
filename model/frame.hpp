#pragma once

#include <string>
#include <utility>
#include <vector>

#include "model/cell.hpp"
#include "model/edge/board.hpp"
#include "model/match3/board.hpp"

namespace tileproof {

struct Follower {
  Cell cell;
  Segment segment;  // as its tile lies
  int player = 0;
};

// What one move did, for those who draw a game and hold no copy of its rules.
struct Frame {
  std::string move;
  std::vector<int> taken;                    // the tiles that left the board
  std::vector<int> tray;                     // the tiles in it afterwards
  std::vector<Cell> path;                    // its ends and corners, or the two cells of a swap
  std::vector<std::pair<int, Cell>> shifts;  // the tiles that fell, and where to

  // Games with a score show all that there is after the move.
  std::string standing;            // the score, and what is left to do
  std::vector<std::string> notes;  // what scored, was discarded or was reshuffled
  std::vector<Match3Cell> cells;
  std::vector<LaidTile> laid;  // in the order in which they came
  std::vector<Follower> followers;
  std::string hand;        // the tile to lay next
  std::vector<Cell> fits;  // where it can go
};

}  // namespace tileproof
