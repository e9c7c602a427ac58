#include "model/edge/tile.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "model/error.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

constexpr std::string_view half_edge_digits = "01234567";

unsigned ports_in(const std::string& text, std::string_view letters) {
  unsigned ports = 0;
  for (const char letter : text) {
    const std::size_t port = letters.find(letter);
    if (port == std::string_view::npos || (ports >> port & 1) != 0) {
      throw InputError(fmt::format("{} must be made of {}, each at most once", in_quotes(text), letters));
    }
    ports |= 1U << port;
  }
  return ports;
}

std::string ports_text(unsigned ports, std::string_view letters) {
  std::string text;
  for (std::size_t port = 0; port < letters.size(); ++port) {
    if ((ports >> port & 1) != 0) text += letters[port];
  }
  return text;
}

void add_segments(const TileSketch& sketch, Terrain terrain, EdgeTile& tile) {
  const char* what = terrain == Terrain::city ? "city" : "road";
  std::array<int, 4> uses{};
  for (const std::string& sides : terrain == Terrain::city ? sketch.cities : sketch.roads) {
    tile.segments.push_back({terrain, ports_in(sides, side_letters)});
    if (sides.empty()) throw InputError(fmt::format("a {} must reach a side", what));
    for (int side = 0; side < 4; ++side) uses[side] += tile.segments.back().has(side) ? 1 : 0;
  }
  for (int side = 0; side < 4; ++side) {
    if (uses[side] == (sketch.edges[side] == static_cast<char>(terrain) ? 1 : 0)) continue;
    throw InputError(fmt::format("side {} is {} in 'edges', but {} {} reaches it", side_letters[side],
                                 sketch.edges[side],
                                 uses[side] == 0   ? "no"
                                 : uses[side] == 1 ? "a"
                                                   : "more than one",
                                 what));
  }
}

// A field that touches one side of a city touches all of it.
unsigned whole_cities(const EdgeTile& tile, unsigned sides, const std::string& field) {
  unsigned whole = 0;
  for (const Segment& segment : tile.segments) {
    if (segment.terrain == Terrain::city && (segment.ports & sides) != 0) whole |= segment.ports;
  }
  if ((sides & ~whole) != 0)
    throw InputError("the field " + in_quotes(field) + " touches a city on a side that has none");
  return whole;
}

void add_fields(const TileSketch& sketch, EdgeTile& tile) {
  std::array<int, 8> uses{};
  for (const std::string& text : sketch.fields) {
    const std::vector<std::string> parts = split(text, ':');
    if (parts[0].empty() || parts.size() > 2)
      throw InputError("a field is its half-edges and the cities that it touches, as in 27:N, not " +
                       in_quotes(text));
    const Segment field{Terrain::field, ports_in(parts[0], half_edge_digits),
                        whole_cities(tile, ports_in(parts.size() == 2 ? parts[1] : "", side_letters), text)};
    for (int half = 0; half < 8; ++half) {
      uses[half] += field.has(half) ? 1 : 0;
      // g++ 12.2 at -O2 miscompiles a `!=` between two bit tests: it drops one of them.
      if (sketch.edges[half / 2] == 'F' && field.has(half) && !field.has(half ^ 1)) {
        throw InputError(fmt::format("side {} has no road, so the half-edges {} and {} must be in one field",
                                     side_letters[half / 2], half, half ^ 1));
      }
    }
    tile.segments.push_back(field);
  }
  for (int half = 0; half < 8; ++half) {
    const int wanted = sketch.edges[half / 2] == 'C' ? 0 : 1;
    if (uses[half] != wanted)
      throw InputError(fmt::format("half-edge {} is in {}, and must be in {}", half,
                                   counted(uses[half], "field"), wanted));
  }
}

// Where a segment meets the rim, which has three places a side: a half-edge, the middle and a half-edge.
unsigned rim_of(const Segment& segment) {
  unsigned rim = 0;
  for (int port = 0; port < 8; ++port) {
    if (!segment.has(port)) continue;
    rim |= segment.terrain == Terrain::field ? 1U << (3 * (port / 2) + 2 * (port % 2)) : 2U << 3 * port;
  }
  return rim;
}

// Two parts of a tile must cross if they alternate round its rim.
bool alternate(unsigned a, unsigned b) {
  std::string order;
  for (unsigned place = 1; place <= (a | b); place <<= 1) {
    const char owner = (a & place) != 0 ? 'a' : 'b';
    if (((a | b) & place) != 0 && !order.ends_with(owner)) order += owner;
  }
  return order.size() >= 4;
}

// A road or a city may bridge another, but a field crosses nothing.
void require_flat_fields(const EdgeTile& tile) {
  for (const Segment& field : tile.segments) {
    if (field.terrain != Terrain::field) continue;
    const std::string name = "the field " + in_quotes(ports_text(field.ports, half_edge_digits));
    for (const Segment& other : tile.segments) {
      if (other == field) continue;
      if (alternate(rim_of(field), rim_of(other)))
        throw InputError(name + " would have to cross " + spot_name(other));
      for (const Segment& city : tile.segments) {
        if (city.terrain != Terrain::city || (city.ports & field.cities) == 0 || city == other) continue;
        if (!alternate(rim_of(city), rim_of(other)) && alternate(rim_of(field) | rim_of(city), rim_of(other)))
          throw InputError(fmt::format("{} cannot touch the city {}, since {} lies between", name,
                                       spot_name(city), spot_name(other)));
      }
    }
  }
}

}  // namespace

Terrain EdgeTile::edge(int side) const {
  for (const Segment& segment : segments) {
    if (segment.terrain != Terrain::field && segment.has(side)) return segment.terrain;
  }
  return Terrain::field;
}

EdgeTile EdgeTile::turned(int turns) const {
  const auto rotated = [](unsigned ports, int by, int of) {
    return (ports << by | ports >> (of - by)) & ((1U << of) - 1);
  };
  EdgeTile tile = *this;
  for (Segment& segment : tile.segments) {
    segment.ports = segment.terrain == Terrain::field ? rotated(segment.ports, 2 * turns, 8)
                                                      : rotated(segment.ports, turns, 4);
    segment.cities = rotated(segment.cities, turns, 4);
  }
  return tile;
}

EdgeTile tile_from(const TileSketch& sketch) {
  if (sketch.edges.size() != 4 || sketch.edges.find_first_not_of("CRF") != std::string::npos) {
    throw InputError("'edges' must be four of the letters C, R and F, for north, east, south and west");
  }
  if (sketch.pennant && sketch.cities.size() != 1)
    throw InputError("a tile with a pennant must have exactly one city");
  EdgeTile tile{.id = sketch.id, .pennant = sketch.pennant};
  add_segments(sketch, Terrain::city, tile);
  add_segments(sketch, Terrain::road, tile);
  if (sketch.cloister) tile.segments.push_back({Terrain::cloister});
  add_fields(sketch, tile);
  require_flat_fields(tile);
  std::ranges::sort(tile.segments);
  return tile;
}

TileSketch sketch_of(const EdgeTile& tile) {
  TileSketch sketch{.id = tile.id, .pennant = tile.pennant};
  for (int side = 0; side < 4; ++side) sketch.edges += static_cast<char>(tile.edge(side));
  for (const Segment& segment : tile.segments) {
    if (segment.terrain == Terrain::cloister) {
      sketch.cloister = true;
    } else if (segment.terrain == Terrain::field) {
      sketch.fields.push_back(ports_text(segment.ports, half_edge_digits) + (segment.cities == 0 ? "" : ":") +
                              ports_text(segment.cities, side_letters));
    } else {
      (segment.terrain == Terrain::city ? sketch.cities : sketch.roads)
          .push_back(ports_text(segment.ports, side_letters));
    }
  }
  return sketch;
}

std::string spot_name(const Segment& segment) {
  if (segment.terrain == Terrain::cloister) return "M";
  return {
      static_cast<char>(segment.terrain),
      (segment.terrain == Terrain::field ? half_edge_digits : side_letters)[std::countr_zero(segment.ports)]};
}

}  // namespace tileproof
