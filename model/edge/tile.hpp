#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "model/cell.hpp"
#include "model/kinds.hpp"

namespace tileproof {

// Sides run clockwise from 0, the north. Half-edges run clockwise from 0, the west half of the north side.
constexpr std::string_view side_letters = "NESW";
constexpr std::array<Cell, 4> side_steps{Cell{-1, 0}, Cell{0, 1}, Cell{1, 0}, Cell{0, -1}};

constexpr Cell beside(Cell cell, int side) {
  return {cell.row + side_steps[side].row, cell.col + side_steps[side].col};
}

// Each is its letter in a move.
enum class Terrain : char { city = 'C', road = 'R', field = 'F', cloister = 'M' };

// A part of a tile that a follower can stand on.
struct Segment {
  Terrain terrain = Terrain::field;
  unsigned ports = 0;   // a bit for each side that it reaches, or for a field each half-edge
  unsigned cities = 0;  // for a field, a bit for each side of the cities that it touches

  auto operator<=>(const Segment&) const = default;
  [[nodiscard]] bool has(int port) const { return (ports >> port & 1) != 0; }
};

struct EdgeTile {
  std::string id;
  std::vector<Segment> segments;
  bool pennant = false;

  [[nodiscard]] Terrain edge(int side) const;
  // Clockwise. The segments keep their order.
  [[nodiscard]] EdgeTile turned(int turns) const;
};

// A tile as levels spell it.
struct TileSketch {
  std::string id;
  std::string edges;                // "CRFR"
  std::vector<std::string> cities;  // the sides of each: "N"
  std::vector<std::string> roads;
  std::vector<std::string> fields;  // the half-edges of each, and the cities that it touches: "27:N"
  bool pennant = false;
  bool cloister = false;
};

// Throws InputError, with the cause, if the sketch is inconsistent.
EdgeTile tile_from(const TileSketch& sketch);
TileSketch sketch_of(const EdgeTile& tile);

// "CN", "RE", "F2" or "M": the segment by its first port.
std::string spot_name(const Segment& segment);

// The 24 designs of the base game.
const std::vector<EdgeTile>& base_tiles();
// Its 72 tiles, less the start tile.
const std::vector<KindCount>& base_bag();

}  // namespace tileproof
