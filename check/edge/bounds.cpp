// The bounds that an edge proof may rest on. docs/proofs.md gives the argument for each.
#include <fmt/format.h>

#include <algorithm>

#include "check/edge/game.hpp"
#include "model/support/text.hpp"

namespace tileproof {

std::optional<std::string> EdgeGame::unclosable() const {
  const std::set<Cell> gaps = open_gaps();
  for (const Cell gap : gaps) {
    if (!level_->in_area(gap))
      return fmt::format("a city or a road runs out of the area at {}, so it cannot be closed",
                         cell_text(gap));
    bool fits = false;
    for (int i = 0; i < 4 * tiles_left() && !fits; ++i)
      fits = !map_.mismatch(gap, deck_tile(drawn_ + i / 4).turned(i % 4));
    if (!fits)
      return fmt::format("no tile that is left fits the gap at {}, where a city or a road is open",
                         cell_text(gap));
  }
  if (std::ssize(gaps) > tiles_left()) {
    return fmt::format("cities and roads are open at {}, with {} left", counted(std::ssize(gaps), "gap"),
                       counted(tiles_left(), "tile"));
  }
  for (const Terrain terrain : {Terrain::city, Terrain::road}) {
    int open = 0;
    int coming = 0;
    for (int side = 0; side < 4; ++side) {
      for (const auto& [cell, tile] : map_.tiles())
        open += tile.edge(side) == terrain && !map_.tiles().contains(beside(cell, side)) ? 1 : 0;
      for (int i = 0; i < tiles_left(); ++i) coming += deck_tile(drawn_ + i).edge(side) == terrain ? 1 : 0;
    }
    if (open <= coming && (level_->rules.discard || (open + coming) % 2 == 0)) continue;
    return fmt::format("the {} edges cannot all be paired: {} open on the table, and {} in the deck",
                       terrain == Terrain::city ? "city" : "road", open, coming);
  }
  return std::nullopt;
}

int EdgeGame::score_bound() const {
  if (level_->rules.followers == 0) return 0;
  int bound = scores_[0];
  int cities = 0;
  for (const Terrain terrain : {Terrain::city, Terrain::road, Terrain::cloister}) {
    const auto at_best = [&](int size) {
      return terrain == Terrain::cloister ? 9 : terrain == Terrain::city ? 2 * size : size;
    };
    for (const EdgeMap::Region& region : map_.regions_of(terrain)) {
      if (!region.complete) bound += at_best(map_.size_of(region));
      if (region.complete && terrain == Terrain::city) ++cities;
    }
    for (int i = 0; i < tiles_left(); ++i) {
      const EdgeTile& tile = deck_tile(drawn_ + i);
      const auto segments = static_cast<int>(std::ranges::count(tile.segments, terrain, &Segment::terrain));
      bound += segments * at_best(terrain == Terrain::city && tile.pennant ? 2 : 1);
      if (terrain == Terrain::city) cities += segments;
    }
  }
  const auto farms = [](const Follower& follower) {
    return follower.player == 0 && follower.segment.terrain == Terrain::field;
  };
  const int farmers = std::min(level_->rules.followers,
                               static_cast<int>(std::ranges::count_if(followers_, farms)) + tiles_left());
  return bound + (level_->rules.fields ? 3 * cities * farmers : 0);
}

std::optional<std::string> EdgeGame::hopeless() const {
  if (tiles_left() == 0) return std::nullopt;
  const auto room = std::ranges::count(level_->holes, false) - std::ssize(laid_);
  if (level_->width > 0 && !level_->rules.discard && room < tiles_left()) {
    return fmt::format("the area has {} for {}", counted(room, "free cell"), counted(tiles_left(), "tile"));
  }
  if (auto reason = level_->goal.closed ? unclosable() : std::nullopt) return reason;
  if (scores_[0] >= level_->goal.score || score_bound() >= level_->goal.score) return std::nullopt;
  return fmt::format(
      "the goal of {} is past the bound of {}, which is what all the regions could score together",
      level_->goal.score, score_bound());
}

}  // namespace tileproof
