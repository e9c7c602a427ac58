#pragma once

#include "formats/fields.hpp"
#include "model/link/board.hpp"

// A link level's blockers. The board must have its grid.
namespace tileproof {

Gravity read_gravity(const Tree& value);

// In our own format.
void read_blockers(const Fields& level, LinkBoard& board, Warnings& warnings);
void write_blockers(const LinkBoard& board, Tree& level);

// From any format. Each refuses what does not fit the board.
void add_ice(Cell cell, Place place, LinkBoard& board);
void add_stone(Cell cell, Place place, LinkBoard& board);
void add_zone(const Zone& zone, Place place, LinkBoard& board, Warnings& warnings);

}  // namespace tileproof
