#include "report/picture.hpp"

#include <algorithm>

#include "model/match3/view.hpp"
#include "report/match3/drawing.hpp"

namespace tileproof {

Tree picture_of(const Match3Board& board, const LevelResult& result) {
  const std::vector<std::string> names = all_kinds(board);
  const auto describe = [&](const Frame& frame) {
    std::vector<double> cells;
    for (const Match3Cell& cell : Match3View::in(frame).cells) {
      const auto kind = cell.kind.empty() ? 0 : std::ranges::find(names, cell.kind) - names.begin() + 1;
      const int pieces = static_cast<int>(cell.special) | cell.obstacles[jelly] << 4 |
                         cell.obstacles[lock] << 8 | cell.obstacles[blocker] << 12;
      cells.push_back(cell.hole ? -1 : static_cast<double>(kind | pieces << 4));
    }
    std::vector<int> swapped;
    swapped.reserve(frame.path.size());
    for (const Cell cell : frame.path) swapped.push_back(cell.row * board.width + cell.col);
    return Tree::map().set("cells", packed(cells)).set("swapped", swapped);
  };
  std::vector<int> tiles;
  for (const Cell cell : tile_cells(board)) tiles.push_back(cell.row * board.width + cell.col);
  return Tree::map()
      .set("grid", std::vector{board.width, board.height})
      .set("names", names)
      .set("tiles", packed({tiles.begin(), tiles.end()}))
      .set("states", scored_frames(result, describe));
}

}  // namespace tileproof
