#pragma once

#include <cstdint>
#include <vector>

#include "model/match3/board.hpp"

// What a seed decides in a match3 level. The fast rules and the checker must meet the same draw, so it is
// part of the level's meaning.

namespace tileproof {

// Each cell's kind, as an index into `all_kinds`, or -1. Blank cells are drawn so that they make no run and
// leave a move, as far as the other cells allow.
std::vector<int> drawn_grid(const Match3Board& board, std::uint64_t seed);

// The index in the palette of a column's drop number `drop`, from 0.
constexpr int random_drop(std::uint64_t seed, int col, int drop, int palette_size) {
  const std::uint64_t draw =
      scramble(scramble(seed) + static_cast<std::uint64_t>(col * Match3Board::random_queue + drop));
  return static_cast<int>((draw >> 32) * palette_size >> 32);
}

// The stream that shuffles the movable tiles, listed row by row, after so many moves.
inline Random reshuffle_stream(std::uint64_t seed, int moves) {
  return {seed, static_cast<std::uint64_t>(moves)};
}

}  // namespace tileproof
