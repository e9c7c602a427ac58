#include "report/picture.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "model/edge/view.hpp"
#include "report/edge/drawing.hpp"

namespace tileproof {

Tree picture_of(const EdgeBoard& board, const LevelResult& result) {
  std::vector<std::string> names;
  Tree designs = Tree::list();
  const auto number_of = [&](const std::string& id) {
    if (std::ranges::count(names, id) == 0) {
      const TileSketch sketch = sketch_of(*board.find_tile(names.emplace_back(id)));
      designs.items.push_back(Tree::map()
                                  .set("id", id)
                                  .set("cities", sketch.cities)
                                  .set("roads", sketch.roads)
                                  .set("pennant", sketch.pennant)
                                  .set("cloister", sketch.cloister));
    }
    return static_cast<int>(std::ranges::find(names, id) - names.begin());
  };
  std::vector<int> tiles;
  for (const LaidTile& tile :
       EdgeView::in(result.frames.empty() ? result.opening : result.frames.back()).laid)
    tiles.insert(tiles.end(), {tile.cell.col, tile.cell.row, number_of(tile.id), tile.turns});
  std::vector<int> deck;
  std::ranges::transform(board.deck, std::back_inserter(deck), number_of);
  const auto describe = [&](const Frame& frame) {
    std::string followers;
    for (const Follower& one : EdgeView::in(frame).followers)
      followers += fmt::format("{} {} {} {} {} ", one.cell.col, one.cell.row, one.player,
                               static_cast<int>(one.segment.terrain), one.segment.ports);
    return Tree::map().set("followers", followers);
  };
  Tree picture = Tree::map()
                     .set("states", scored_frames(result, describe))
                     .set("tiles", tiles)
                     .set("deck", deck)
                     .set("designs", std::move(designs));
  return picture.set("grid", std::vector{board.width, board.height})
      .set("holes", packed({board.holes.begin(), board.holes.end()}));
}

}  // namespace tileproof
