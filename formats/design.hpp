#pragma once

#include "formats/fields.hpp"
#include "model/design.hpp"

// The parts of a spec's `layout` that several games have.
namespace tileproof {

// The drawn grid, which leaves nothing to design. Null if there is none.
const Tree* lone_grid(const Fields& layout);

// Its `shapes`, or else the rectangle.
std::vector<Outline> read_outlines(const Fields& layout);

GridDesign read_grid_design(const Fields& layout, int shortest_side, int longest_side);

Symmetry read_symmetry(const Tree& value);

}  // namespace tileproof
