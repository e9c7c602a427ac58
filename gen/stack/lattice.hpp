#pragma once

#include <vector>

#include "model/random.hpp"
#include "model/stack/proportions.hpp"

// Layouts that fill a named shape or a mask layer by layer. They pack tighter than composed ones can.
namespace tileproof {

// Throws unless `lattice_layout` can meet the design, and says what would do.
void require_room_on_lattices(const StackDesign& design, Place place);

// Measured from the corner of the screen. `turn` chooses among the design's shapes.
std::vector<Berth> lattice_layout(const StackDesign& asked, std::size_t turn, Random& random);

}  // namespace tileproof
