#include "report/picture.hpp"

#include "report/link/drawing.hpp"

namespace tileproof {

Tree picture_of(const LinkBoard& board, const LevelResult& result) {
  std::vector<double> tiles;
  for (const Cell cell : tile_cells(board))
    tiles.insert(tiles.end(), {1.0 * cell.col, 1.0 * cell.row, 0, 0, 0});
  std::vector<int> walls;
  for (int i = 0; i < std::ssize(board.cells); ++i) {
    if (board.cells[i] == LinkBoard::wall) walls.insert(walls.end(), {i % board.width, i / board.width});
  }
  return tiles_picture(result)
      .set("tiles", packed(tiles))
      .set("walls", walls)
      .set("grid", std::vector{board.width, board.height});
}

}  // namespace tileproof
