#pragma once

#include <string>
#include <utility>
#include <vector>

#include "formats/grid.hpp"
#include "model/level.hpp"

namespace tileproof {

// Something that a designer's file puts in a cell of a grid.
struct Placement {
  Cell cell;
  std::string content;  // `.`, `#`, `?` or a kind, or a match3 piece such as `+jelly`
  std::string name;     // by which the designer knows the cell
  Place place;
  Tree tags;
};

// Whether such content is a kind or a blank, as against no tile or a wall.
inline bool is_tile_content(std::string_view content) { return content != "." && content != "#"; }

// What the readers must know of a game that is drawn in cells.
struct CellFormat {
  int longest_side;
  bool has_pieces;      // which start with `+`, and may share a cell with a tile
  bool margin_matters;  // whether empty rows round the grid would change the game

  // If the game has tags in its cells, takes those off the end of a sheet's cell.
  Tree (*take_tags)(std::string& cell, Place place) = nullptr;
};

CellFormat cell_format_of(const Board& board);

// All that a file puts in the cells of a grid, for a game's `fill_from_cells`.
struct DrawnCells {
  Grid grid;
  std::vector<std::string> names;  // of each cell, row by row
  std::vector<Place> places;       // likewise
  std::vector<Place> rows;
  std::vector<std::pair<Cell, Tree>> tags;  // of the cells that have any
};

// For a game's `fill_from_cells`: see tags.hpp.
void warn_of_idle_tags(const DrawnCells& drawn, std::string_view game,
                       std::initializer_list<std::string_view> own, Warnings& warnings);

// Fills the level's grid, which is the smallest rectangle round the placements.
void place_all(const std::vector<Placement>& placements, Level& level);

}  // namespace tileproof
