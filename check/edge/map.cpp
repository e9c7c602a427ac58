#include "check/edge/map.hpp"

#include <algorithm>
#include <vector>

namespace tileproof {

std::set<Cell> EdgeMap::gaps() const {
  std::set<Cell> cells;
  for (const auto& entry : tiles_) {
    for (int side = 0; side < 4; ++side) {
      if (!tiles_.contains(beside(entry.first, side))) cells.insert(beside(entry.first, side));
    }
  }
  return cells;
}

std::optional<int> EdgeMap::mismatch(Cell cell, const EdgeTile& tile) const {
  for (int side = 0; side < 4; ++side) {
    const auto other = tiles_.find(beside(cell, side));
    if (other != tiles_.end() && other->second.edge((side + 2) % 4) != tile.edge(side)) return side;
  }
  return std::nullopt;
}

EdgeMap::Piece EdgeMap::piece_at(Cell cell, Terrain terrain, int port) const {
  return {cell, *std::ranges::find_if(tiles_.at(cell).segments, [&](const Segment& segment) {
            return segment.terrain == terrain && segment.has(port);
          })};
}

EdgeMap::Region EdgeMap::region_of(const Piece& piece) const {
  constexpr std::array facing_half{5, 4, 7, 6, 1, 0, 3, 2};
  const bool is_field = piece.segment.terrain == Terrain::field;
  Region region{piece.segment.terrain, {piece}, !is_field};
  if (region.terrain == Terrain::cloister) region.complete = size_of(region) == 9;
  for (std::vector<Piece> frontier{piece}; !frontier.empty();) {
    const Piece from = frontier.back();
    frontier.pop_back();
    for (int port = 0; port < 8; ++port) {
      if (!from.segment.has(port)) continue;
      const Cell cell = beside(from.cell, is_field ? port / 2 : port);
      if (!tiles_.contains(cell)) {
        region.complete = false;
        continue;
      }
      const Piece next = piece_at(cell, region.terrain, is_field ? facing_half[port] : (port + 2) % 4);
      if (region.pieces.insert(next).second) frontier.push_back(next);
    }
  }
  return region;
}

std::set<EdgeMap::Region> EdgeMap::regions_of(Terrain terrain) const {
  std::set<Region> regions;
  for (const auto& [cell, tile] : tiles_) {
    for (const Segment& segment : tile.segments) {
      if (segment.terrain == terrain) regions.insert(region_of({cell, segment}));
    }
  }
  return regions;
}

int EdgeMap::size_of(const Region& region) const {
  std::set<Cell> cells;
  for (const Piece& piece : region.pieces) cells.insert(piece.cell);
  int size = 0;
  for (const Cell cell : cells) {
    if (region.terrain == Terrain::cloister) {
      for (int i = 0; i < 9; ++i)
        size += tiles_.contains({cell.row + i / 3 - 1, cell.col + i % 3 - 1}) ? 1 : 0;
    } else {
      size += region.terrain == Terrain::city && tiles_.at(cell).pennant ? 2 : 1;
    }
  }
  return size;
}

int EdgeMap::worth_of(const Region& region) const {
  if (region.terrain != Terrain::field)
    return size_of(region) * (region.terrain == Terrain::city && region.complete ? 2 : 1);
  std::set<Region> cities;
  for (const Piece& piece : region.pieces) {
    for (int side = 0; side < 4; ++side) {
      if ((piece.segment.cities >> side & 1) != 0)
        cities.insert(region_of(piece_at(piece.cell, Terrain::city, side)));
    }
  }
  return 3 * static_cast<int>(std::ranges::count(cities, true, &Region::complete));
}

}  // namespace tileproof
