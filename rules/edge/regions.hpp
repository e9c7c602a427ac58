#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "model/edge/board.hpp"
#include "model/limits.hpp"
#include "rules/bits.hpp"

namespace tileproof {

struct Region {
  Bits<limits::edge_tiles / 64> tiles;  // a set, so that a tile that is in it twice counts once
  std::int16_t parent = 0;
  std::int16_t segments = 1;
  std::int16_t open = 0;  // ends of a city or road; empty cells round a cloister
  std::int16_t pennants = 0;
  std::int16_t first_claim = std::numeric_limits<std::int16_t>::max();
  std::array<std::uint8_t, EdgeRules::most_players> followers{};
  Terrain terrain = Terrain::field;

  [[nodiscard]] int most_followers() const { return std::ranges::max(followers); }
  [[nodiscard]] bool is_owned_by(int player) const {
    return followers[player] > 0 && followers[player] == most_followers();
  }
};

// Disjoint sets of segments, whose roots carry the facts of their regions.
//
// Boost's disjoint sets compress paths, which cannot be taken back cheaply. These only link the smaller set
// under the larger, which keeps paths logarithmic, and keep a journal of what they overwrite.
class Regions {
 public:
  struct Mark {
    std::size_t regions;
    std::size_t changes;
  };

  [[nodiscard]] int size() const { return static_cast<int>(regions_.size()); }
  [[nodiscard]] const Region& operator[](int root) const { return regions_[root]; }

  [[nodiscard]] int root_of(int segment) const {
    while (regions_[segment].parent != segment) segment = regions_[segment].parent;
    return segment;
  }

  Region& add() { return regions_.emplace_back(Region{.parent = static_cast<std::int16_t>(size())}); }

  Region& change(int root) {
    journal_.push_back(regions_[root]);
    return regions_[root];
  }

  // Joins two segments across a side, which closes an end of each.
  void join(int a, int b) {
    a = root_of(a);
    b = root_of(b);
    if (a == b && regions_[a].terrain == Terrain::field) return;
    if (regions_[a].segments < regions_[b].segments) std::swap(a, b);
    Region& whole = change(a);
    whole.open -= 2;
    if (a == b) return;
    Region& part = change(b);
    part.parent = whole.parent;
    whole.tiles = whole.tiles | part.tiles;
    whole.segments += part.segments;
    whole.open += part.open;
    whole.pennants += part.pennants;
    whole.first_claim = std::min(whole.first_claim, part.first_claim);
    for (std::size_t player = 0; player < part.followers.size(); ++player)
      whole.followers[player] += part.followers[player];
  }

  [[nodiscard]] Mark mark() const { return {regions_.size(), journal_.size()}; }

  // Only roots are changed, so each entry of the journal knows its own place.
  void rewind(Mark mark) {
    for (; journal_.size() > mark.changes; journal_.pop_back())
      regions_[journal_.back().parent] = journal_.back();
    regions_.resize(mark.regions);
  }

  // Voids all marks.
  void forget_history() { journal_.clear(); }

 private:
  std::vector<Region> regions_;
  std::vector<Region> journal_;
};

}  // namespace tileproof
