#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/hints.hpp"
#include "formats/sheet/records.hpp"

namespace tileproof {

// The question about a mark that may be either. `subject` says which one it is.
std::string empty_or_kind(std::string_view subject, std::string_view mark);

// Tiled's own export keeps flips in the upper bits of its numbers.
void drop_flips(std::vector<Record>& rows);

// Gives the hints the mark for an empty cell, if the cells leave no doubt of it.
void infer_empty_mark(const std::vector<std::string>& cells, Hints& hints);

// What a cell holds: `.`, `#`, `?` or a kind. It throws if that may be an empty cell in another spelling, or
// what a spreadsheet left of a kind. `where` is the cell's name.
std::string content_of(const std::string& cell, const Hints& hints, const std::string& where, Place place,
                       Warnings& warnings);

// The same for the kind in a list of tiles, where a row seldom stands for no tile.
std::string content_of_listed(const std::string& cell, const Hints& hints, Place place, Warnings& warnings);

// For a board with only these cells.
[[noreturn]] void refuse_for_no_tiles(const std::vector<std::string>& cells);

}  // namespace tileproof
