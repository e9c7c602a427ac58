#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/error.hpp"
#include "model/link.hpp"

namespace tileproof {

// Something that a designer's file puts in a cell of a link grid.
struct Placement {
  Cell cell;
  std::string content;  // `.`, `#`, `?` or a kind
  std::string name;     // by which the designer knows the cell
  Place place;
};

// Fills the board's grid, which is the smallest rectangle round the placements.
void place_all(const std::vector<Placement>& placements, LinkBoard& board);

}  // namespace tileproof
