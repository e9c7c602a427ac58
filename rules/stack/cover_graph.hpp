#pragma once

#include <vector>

#include "model/stack/board.hpp"

namespace tileproof {

// Which tiles of a stack lie on which, with no cover that others imply. It depends on the layout alone.
struct CoverGraph {
  std::vector<std::vector<int>> above;  // the tiles that lie directly on each tile
  std::vector<std::vector<int>> below;
  std::vector<int> top_down;  // every tile after all that cover it
  std::vector<int> depth;     // the longest chain of tiles over each tile
  std::vector<int> height;    // the longest chain under it

  explicit CoverGraph(const StackBoard& board);

  [[nodiscard]] int size() const { return static_cast<int>(above.size()); }
};

}  // namespace tileproof
