#include "report/position.hpp"

#include "report/stack/drawing.hpp"

namespace tileproof {

Tree position_of(const StackBoard& board, const Frame& /*opening*/, const std::vector<Frame>& frames) {
  std::vector<StackTile> now = board.tiles;
  std::vector<bool> taken(now.size());
  for (const Frame& frame : frames) {
    for (const int tile : frame.taken) taken[tile] = true;
    for (const Counter& counter : frame.counters) {
      now[counter.tile].lock.hits = counter.hits;
      now[counter.tile].fuse = counter.fuse;
    }
  }
  const auto named = [&](int id) { return Tree::map().set("id", id).set("kind", now[id].kind); };

  Tree tiles = Tree::list();
  for (int id = 0; id < std::ssize(now); ++id) {
    if (taken[id]) continue;
    const StackTile& tile = now[id];
    Tree placed = named(id).set("x", tile.x).set("y", tile.y).set("layer", tile.layer);
    tiles.items.push_back(placed.set("hits", tile.lock.hits).set("fuse", tile.fuse));
  }
  Tree tray = Tree::list();
  for (const int id : frames.empty() ? std::vector<int>() : frames.back().tray)
    tray.items.push_back(named(id));
  return Tree::map().set("tiles", std::move(tiles)).set("tray", std::move(tray));
}

}  // namespace tileproof
