#include "report/picture.hpp"

#include <algorithm>

#include "report/stack/drawing.hpp"

namespace tileproof {

Tree picture_of(const StackBoard& board, const LevelResult& result) {
  const std::vector<Frame>& frames = result.frames;
  std::vector<int> taken_at(board.tiles.size(), static_cast<int>(frames.size()) + 1);
  for (int step = 0; step < std::ssize(frames); ++step) taken_at[frames[step].taken[0]] = step + 1;
  const std::vector<std::vector<int>> above = covered_by(board);
  std::vector<double> tiles;
  for (std::size_t i = 0; i < above.size(); ++i) {
    const StackTile& tile = board.tiles[i];
    int free_at = 0;
    for (const int upper : above[i]) free_at = std::max(free_at, taken_at[upper]);
    tiles.insert(tiles.end(), {tile.x / board.tile_width, tile.y / board.tile_height, 1.0 * tile.layer,
                               1.0 * free_at, tile.hidden ? 1.0 : 0.0});
  }
  return tiles_picture(result).set("tiles", packed(tiles)).set("tray", board.rules.tray);
}

}  // namespace tileproof
