#include "model/edge/review.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tileproof {
namespace {

// Port `p` of `count` round the rim becomes port `axis - p`.
unsigned flipped_ports(unsigned ports, int count, int axis) {
  unsigned flipped = 0;
  for (int port = 0; port < count; ++port) flipped |= (ports >> port & 1) << (count + axis - port) % count;
  return flipped;
}

EdgeTile image_of(EdgeTile tile, Reflection reflection) {
  if (!reflection.flips) return tile.turned(reflection.turns);
  for (Segment& segment : tile.segments) {
    segment.ports = segment.terrain == Terrain::field ? flipped_ports(segment.ports, 8, 1)
                                                      : flipped_ports(segment.ports, 4, 0);
    segment.cities = flipped_ports(segment.cities, 4, 0);
  }
  return tile.turned(reflection.turns);
}

std::uint64_t hash_of_design(const EdgeTile& tile) {
  std::uint64_t hash = tile.pennant ? 1 : 0;
  for (const Segment& segment : tile.segments)
    hash += hash_of({static_cast<std::uint64_t>(segment.terrain), segment.ports, segment.cities});
  return hash;
}

}  // namespace

// A tile's design is part of its state, so only a tile of the same design can be it under another name.
std::vector<Mark> marks_of(const EdgeBoard& board, Reflection reflection) {
  const auto place = [&](Cell cell) { return reflection.of({1.0 * cell.col, 1.0 * cell.row}); };
  std::vector<Mark> marks;
  for (int row = 0; row < board.height; ++row) {
    for (int col = 0; col < board.width; ++col) {
      if (board.in_area({row, col})) marks.push_back({.at = place({row, col})});
    }
  }
  for (const LaidTile& laid : board.down) {
    const EdgeTile tile = image_of(board.find_tile(laid.id)->turned(laid.turns), reflection);
    marks.push_back({place(laid.cell), laid.id, hash_of_design(tile)});
  }
  for (std::size_t i = 0; i < board.deck.size(); ++i) {
    // A tile in hand may be turned any way.
    const EdgeTile tile = image_of(*board.find_tile(board.deck[i]), reflection);
    std::uint64_t design = hash_of_design(tile);
    for (int turns = 1; turns < 4; ++turns) design = std::min(design, hash_of_design(tile.turned(turns)));
    marks.push_back({.kind = board.deck[i], .state = hash_of({i, design})});
  }
  return marks;
}

std::string terms_of(const EdgeBoard& board) {
  return fmt::format("{}, score {}, closed {}", describe_rules(board), board.goal.score, board.goal.closed);
}

}  // namespace tileproof
