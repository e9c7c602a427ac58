#include "rules/stack/blockers_in_play.hpp"

#include <algorithm>

namespace tileproof {

BlockersInPlay::BlockersInPlay(const StackBoard& board, std::shared_ptr<const CoverGraph> graph)
    : graph_(std::move(graph)),
      neighbours_(std::make_shared<const std::vector<Neighbours>>(neighbours_of(board))) {
  for (int tile = 0; tile < graph_->size(); ++tile) {
    const StackTile& t = board.tiles[tile];
    now_.tiles.push_back({static_cast<int>(graph_->above[tile].size()), t.lock.hits, t.fuse, t.lock.by});
    if (graph_->above[tile].empty()) now_.uncovered.push_back(tile);
    if (t.lock.hits > 0) locks_.push_back(tile);
  }
  start_ = std::make_shared<const Moment>(now_);
}

bool BlockersInPlay::is_free(int tile) const {
  const auto is_clear = [&](const std::vector<int>& side) {
    return std::ranges::all_of(side, [&](int other) { return is_gone(other); });
  };
  return covers_on(tile) == 0 && hits_on(tile) == 0 &&
         (is_clear(neighbours(tile).left) || is_clear(neighbours(tile).right));
}

bool BlockersInPlay::can_take(int tile) const {
  const int partner = neighbours(tile).partner;
  return is_free(tile) && (partner == Neighbours::none || is_free(partner));
}

void BlockersInPlay::play(std::span<const int> tiles, bool made_match) {
  for (const int tile : tiles) {
    now_.tiles[tile].is_gone = true;
    std::erase(now_.uncovered, tile);
  }
  for (const int number : now_.uncovered) {
    Tile& tile = now_.tiles[number];
    if (tile.fuse == 1) now_.has_burnt = true;
    if (tile.fuse > 0) --tile.fuse;
    if (tile.hits == 0) continue;
    const bool is_beside = std::ranges::find_first_of(tiles, neighbours(number).of_lock) != tiles.end();
    if (tile.by == Lock::By::pick || (tile.by == Lock::By::match ? made_match : is_beside)) --tile.hits;
  }
  for (const int tile : tiles) {
    for (const int lower : graph_->below[tile]) {
      if (--now_.tiles[lower].covers == 0) now_.uncovered.push_back(lower);
    }
  }
}

}  // namespace tileproof
