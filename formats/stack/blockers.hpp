#pragma once

#include "formats/fields.hpp"
#include "model/stack/board.hpp"

// A stack level's blockers, in our own format.
namespace tileproof {

Lock::By read_lock_by(const Tree& value);

// The `lock` and the `fuse` among a tile's keys.
void read_blockers(const Fields& fields, StackTile& tile);
void write_blockers(const StackTile& tile, Tree& entry);

// Adds to the ties of a board that has its tiles.
void add_tie(Tie tie, Place place, StackBoard& board);
void read_ties(const Tree& ties, StackBoard& board);
void write_ties(const StackBoard& board, Tree& level);

}  // namespace tileproof
