#pragma once

#include <any>
#include <string>
#include <utility>
#include <vector>

#include "model/cell.hpp"

namespace tileproof {

// What is left of a tile's blockers. A frozen link tile has one hit.
struct Counter {
  int tile = 0;
  int hits = 0;
  int fuse = 0;
};

// What one move did, for those who draw a game and hold no copy of its rules.
struct Frame {
  std::string move;
  std::vector<int> taken;                          // the tiles that left the board
  std::vector<int> tray;                           // the tiles in it afterwards
  std::vector<Cell> path;                          // its ends and corners, or the two cells of a swap
  std::vector<std::pair<int, Cell>> shifts;        // the tiles that fell, and where to
  std::vector<std::pair<int, Cell>> stone_shifts;  // likewise, by their numbers in the board's `stones`
  std::vector<Counter> counters;                   // of the tiles on the board whose blockers changed

  // Games with a score show all that there is after the move.
  std::string standing;            // the score, and what is left to do
  std::vector<std::string> notes;  // what scored, was discarded or was reshuffled
  std::any view;                   // of a type in the game's own view.hpp
};

}  // namespace tileproof
