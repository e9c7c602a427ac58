#include "report/picture.hpp"

#include <algorithm>

#include "model/stack/neighbours.hpp"
#include "report/stack/drawing.hpp"

namespace tileproof {
namespace {

void add_blockers(const StackBoard& board, Tree& picture) {
  std::vector<Counter> counters;
  std::vector<std::string> sorts;
  for (int tile = 0; tile < std::ssize(board.tiles); ++tile) {
    const StackTile& t = board.tiles[tile];
    if (!t.has_counter()) continue;
    counters.push_back({tile, t.lock.hits, t.fuse});
    sorts.emplace_back(t.lock.by_name());
  }
  std::vector<int> ties;
  for (const Tie tie : board.ties) ties.insert(ties.end(), {tie.first, tie.second});
  picture.set("counters", packed_counters(counters)).set("locks", sorts).set("ties", ties);
}

}  // namespace

Tree picture_of(const StackBoard& board, const LevelResult& result) {
  const std::vector<Frame>& frames = result.frames;
  std::vector<int> taken_at(board.tiles.size(), static_cast<int>(frames.size()) + 1);
  for (int step = 0; step < std::ssize(frames); ++step) {
    for (const int tile : frames[step].taken) taken_at[tile] = step + 1;
  }
  const auto all_taken_at = [&](const std::vector<int>& others) {
    int step = 0;
    for (const int other : others) step = std::max(step, taken_at[other]);
    return step;
  };
  const std::vector<std::vector<int>> above = covered_by(board);
  const std::vector<Neighbours> neighbours = neighbours_of(board);
  std::vector<double> tiles;
  for (std::size_t i = 0; i < above.size(); ++i) {
    const StackTile& tile = board.tiles[i];
    const int side_at = std::min(all_taken_at(neighbours[i].left), all_taken_at(neighbours[i].right));
    tiles.insert(tiles.end(), {tile.x / board.tile_width, tile.y / board.tile_height, 1.0 * tile.layer,
                               1.0 * std::max(all_taken_at(above[i]), side_at), tile.hidden ? 1.0 : 0.0});
  }
  Tree picture = tiles_picture(result).set("tiles", packed(tiles)).set("tray", board.rules.tray);
  if (has_blockers(board)) add_blockers(board, picture);
  return picture;
}

}  // namespace tileproof
