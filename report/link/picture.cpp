#include "report/picture.hpp"

#include "report/link/drawing.hpp"

namespace tileproof {
namespace {

void add_blockers(const LinkBoard& board, Tree& picture) {
  const std::vector<Cell> cells = tile_cells(board);
  std::vector<Counter> counters;
  for (int tile = 0; tile < std::ssize(cells); ++tile) {
    if (board.is_frozen(cells[tile])) counters.push_back({.tile = tile, .hits = 1});
  }
  std::vector<int> stones;
  for (const Cell stone : board.stones) stones.insert(stones.end(), {stone.col, stone.row});
  Tree zones = Tree::list();
  for (const Zone& zone : board.zones.empty() ? board.zones : falling_zones(board)) {
    const std::vector box{zone.left, zone.top, zone.right - zone.left + 1, zone.bottom - zone.top + 1};
    zones.items.push_back(Tree::map().set("box", box).set("gravity", name_of(zone.gravity)));
  }
  picture.set("counters", packed_counters(counters)).set("stones", stones).set("zones", std::move(zones));
}

}  // namespace

Tree picture_of(const LinkBoard& board, const LevelResult& result) {
  std::vector<double> tiles;
  for (const Cell cell : tile_cells(board))
    tiles.insert(tiles.end(), {1.0 * cell.col, 1.0 * cell.row, 0, 0, 0});
  std::vector<int> walls;
  for (int i = 0; i < std::ssize(board.cells); ++i) {
    const Cell cell{i / board.width, i % board.width};
    if (board.at(cell) == LinkBoard::wall && !board.is_stone(cell))
      walls.insert(walls.end(), {cell.col, cell.row});
  }
  Tree picture = tiles_picture(result).set("tiles", packed(tiles)).set("walls", walls);
  picture.set("grid", std::vector{board.width, board.height});
  if (has_blockers(board)) add_blockers(board, picture);
  return picture;
}

}  // namespace tileproof
