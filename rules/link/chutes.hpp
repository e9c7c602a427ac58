#pragma once

#include <cstdint>
#include <vector>

#include "rules/link/occupancy.hpp"

namespace tileproof {

// Gravity as a set of chutes: stretches of a line whose tiles and stones pack towards one end and never leave
// it. They keep their order, so where each one lies follows from which tiles are gone, and which are frozen.
struct Chutes {
  static constexpr int stone = -1;

  struct Chute {
    std::vector<Square> squares;  // from the end that tiles pack towards
    std::vector<int> tiles;       // in the same order
    std::vector<int> pieces;      // those, with the stones among them
    int inset = 0;                // of its line, from the nearer side of its zone
  };

  // Line by line; none without gravity. With it, a tile that lies in no zone has one to itself.
  std::vector<Chute> chutes;
  std::vector<int> of_tile;
  std::vector<Square> start;   // where each tile lies before the first move
  std::vector<Square> stones;  // likewise
  std::vector<int> frozen;     // the tiles that start so

  explicit Chutes(const LinkBoard& board);
};

}  // namespace tileproof
