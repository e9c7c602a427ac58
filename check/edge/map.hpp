#pragma once

#include <map>
#include <optional>
#include <set>

#include "model/edge/board.hpp"

namespace tileproof {

// The tiles on an edge table. Regions are found afresh, by flood fill, at every question.
class EdgeMap {
 public:
  struct Piece {
    Cell cell;
    Segment segment;

    auto operator<=>(const Piece&) const = default;
  };

  struct Region {
    Terrain terrain = Terrain::field;
    std::set<Piece> pieces;
    bool complete = false;

    auto operator<=>(const Region&) const = default;
  };

  void lay(Cell cell, EdgeTile tile) { tiles_[cell] = std::move(tile); }
  [[nodiscard]] const std::map<Cell, EdgeTile>& tiles() const { return tiles_; }

  // The empty cells beside tiles.
  [[nodiscard]] std::set<Cell> gaps() const;
  // A side on which the tile would not match its neighbour.
  [[nodiscard]] std::optional<int> mismatch(Cell cell, const EdgeTile& tile) const;

  [[nodiscard]] Region region_of(const Piece& piece) const;
  [[nodiscard]] std::set<Region> regions_of(Terrain terrain) const;
  // Its tiles, and for a city its pennants too. For a cloister, the tiles on and round it.
  [[nodiscard]] int size_of(const Region& region) const;
  [[nodiscard]] int worth_of(const Region& region) const;

 private:
  [[nodiscard]] Piece piece_at(Cell cell, Terrain terrain, int port) const;

  std::map<Cell, EdgeTile> tiles_;
};

}  // namespace tileproof
