#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "model/edge/board.hpp"

namespace tileproof {

// A tile design under one turn, laid out for speed. A design's segments have the same numbers under every
// turn.
struct TileFace {
  // Two bits a side. Cities and roads, which can be left open, have the upper one.
  static constexpr unsigned field_edge = 1;
  static constexpr unsigned road_edge = 2;
  static constexpr unsigned city_edge = 3;
  static constexpr unsigned open_edges = 0xAA;

  std::vector<Segment> segments;
  unsigned edges = 0;
  bool pennant = false;
  std::array<int, 4> at_side{-1, -1, -1, -1};  // the city or road there
  std::array<int, 8> at_half{-1, -1, -1, -1, -1, -1, -1, -1};
  std::vector<std::pair<int, int>> contacts;  // each field with each city that it touches
};

struct TileDesign {
  explicit TileDesign(const EdgeTile& tile);

  std::string id;
  std::array<TileFace, 4> faces;
  // For the edges that a gap demands, with 0 on a side that has no neighbour: a bit for each turn that fits.
  std::array<std::uint8_t, 256> fits{};
  unsigned distinct_turns = 0;  // a bit for each turn that does not repeat an earlier one
};

// The designs that a level uses, by number.
class TileDesigns {
 public:
  explicit TileDesigns(const EdgeBoard& board);

  [[nodiscard]] const TileDesign& operator[](int design) const { return designs_[design]; }
  [[nodiscard]] int size() const { return static_cast<int>(designs_.size()); }
  [[nodiscard]] int number_of(const std::string& id) const;

 private:
  std::vector<TileDesign> designs_;
};

}  // namespace tileproof
