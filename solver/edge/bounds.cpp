#include "solver/edge/bounds.hpp"

namespace tileproof {

EdgeBounds::EdgeBounds(const EdgeSetup& setup) : rests_(setup.deck.size() + 1) {
  const auto most_round_a_cloister =
      static_cast<int>(std::min<std::size_t>(9, setup.board.down.size() + setup.deck.size()));
  for (std::size_t i = setup.deck.size(); i-- > 0;) {
    rests_[i] = rests_[i + 1];
    Rest& rest = rests_[i];
    const TileDesign& design = setup.designs[setup.deck[i]];
    for (std::size_t needs = 0; needs < design.fits.size(); ++needs)
      rest.fills[needs] = rest.fills[needs] || design.fits[needs] != 0;
    for (const Segment& segment : design.faces[0].segments) {
      if (segment.terrain == Terrain::city) {
        rest.city_sides += std::popcount(segment.ports);
        rest.points += design.faces[0].pennant ? 4 : 2;
        ++rest.cities;
      } else if (segment.terrain == Terrain::road) {
        rest.road_sides += std::popcount(segment.ports);
        ++rest.points;
      } else if (segment.terrain == Terrain::cloister) {
        rest.points += most_round_a_cloister;
      }
    }
  }
}

// Every gap that a city or a road runs into takes a tile of its own, and its demands only grow. Edges close
// in pairs, so each open end needs one from the deck, and if every tile is laid their total is even.
bool EdgeBounds::cannot_close(const EdgeState& state) const {
  const Rest& rest = rests_[state.drawn()];
  const EdgeTable::Counts& counts = state.table().counts();
  for (const auto& [open, coming] : {std::pair(counts.open_city_ends, rest.city_sides),
                                     std::pair(counts.open_road_ends, rest.road_sides)}) {
    if (open > coming || (!state.setup().board.rules.discard && (open + coming) % 2 != 0)) return true;
  }
  int gaps = 0;
  for (const EdgeTable::Site& site : state.table().sites()) {
    if (!site.is_open()) continue;
    ++gaps;
    if (!site.in_area || !rest.fills[site.needs] || gaps > state.tiles_left()) return true;
  }
  return false;
}

// A region scores once, and no more than its segments would apart. One that the player does not hold can be
// taken only through a new segment of its terrain, and a cloister not at all. A city that is completed from
// here on holds a new city segment, and each farmer scores each complete city at most once.
int EdgeBounds::most_score(const EdgeState& state) const {
  const EdgeTable& table = state.table();
  const EdgeRules& rules = table.board().rules;
  const Rest& rest = rests_[state.drawn()];
  if (rules.followers == 0) return 0;
  int most = table.counts().scores[0] + rest.points;
  int cities = rest.cities;
  int farmers = state.tiles_left();
  for (int i = 0; i < table.regions().size(); ++i) {
    const Region& region = table.regions()[i];
    const bool held = region.followers[0] > 0;
    if (region.parent != i) continue;
    if (region.terrain == Terrain::field) {
      farmers += region.followers[0];
    } else if (region.open == 0) {
      cities += region.terrain == Terrain::city ? 1 : 0;
    } else if (region.terrain == Terrain::cloister) {
      most += held ? std::min(9, EdgeTable::worth_of(region) + state.tiles_left()) : 0;
    } else if (const int coming = region.terrain == Terrain::city ? rest.city_sides : rest.road_sides;
               region.open <= coming) {
      most += EdgeTable::worth_of(region) * (region.terrain == Terrain::city ? 2 : 1);
    } else if (rules.unfinished && (held || coming > 0)) {
      most += EdgeTable::worth_of(region);
    }
  }
  return most + (rules.fields ? 3 * cities * std::min(farmers, rules.followers) : 0);
}

}  // namespace tileproof
