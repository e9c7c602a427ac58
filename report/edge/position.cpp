#include "report/position.hpp"

#include "model/edge/view.hpp"
#include "report/edge/drawing.hpp"

namespace tileproof {

Tree position_of(const EdgeBoard& /*board*/, const Frame& opening, const std::vector<Frame>& frames) {
  const Frame& last = frames.empty() ? opening : frames.back();
  const EdgeView& view = EdgeView::in(last);
  Tree tiles = Tree::list();
  for (const LaidTile& tile : view.laid)
    tiles.items.push_back(cell_tree(tile.cell).set("tile", tile.id).set("turns", tile.turns));
  Tree followers = Tree::list();
  for (const Follower& one : view.followers)
    followers.items.push_back(
        cell_tree(one.cell).set("player", one.player).set("spot", spot_name(one.segment)));
  Tree position = Tree::map().set("tiles", std::move(tiles)).set("followers", std::move(followers));
  return position.set("hand", view.hand).set("notes", last.notes);
}

}  // namespace tileproof
