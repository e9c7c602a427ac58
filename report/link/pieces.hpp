#pragma once

#include <vector>

#include "model/frame.hpp"
#include "model/link/board.hpp"

namespace tileproof {

// Where a link board's tiles and stones are after some moves, by their numbers at the start.
struct LinkPieces {
  std::vector<Cell> cells;
  std::vector<bool> taken;
  std::vector<bool> frozen;
  std::vector<Cell> stones;

  LinkPieces(const LinkBoard& board, const std::vector<Frame>& frames)
      : cells(tile_cells(board)), taken(cells.size()), stones(board.stones) {
    for (const Cell cell : cells) frozen.push_back(board.is_frozen(cell));
    for (const Frame& frame : frames) {
      for (const Counter& thawed : frame.counters) frozen[thawed.tile] = false;
      for (const auto& [stone, cell] : frame.stone_shifts) stones[stone] = cell;
      for (const int tile : frame.taken) taken[tile] = true;
      for (const auto& [tile, cell] : frame.shifts) cells[tile] = cell;
    }
  }
};

}  // namespace tileproof
