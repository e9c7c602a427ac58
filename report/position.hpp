#pragma once

#include <vector>

#include "model/frame.hpp"
#include "model/level.hpp"

namespace tileproof {

// The board of a game in play, for a program to draw. docs/library.md lists its keys.
Tree position_tree(const Board& board, const Frame& opening, const std::vector<Frame>& frames);

// For each game's `position_of`.
Tree cell_tree(Cell cell);
Tree cells_tree(const std::vector<Cell>& cells);

}  // namespace tileproof
