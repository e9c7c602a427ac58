#pragma once

#include <optional>
#include <string_view>

#include "formats/hints.hpp"
#include "formats/sheet/records.hpp"

// Levels from spreadsheets.
namespace tileproof {

// A table with one row a tile, if it has such a header, and otherwise a grid.
Level read_sheet(std::string_view text, const Hints& hints);

std::optional<Level> read_tile_list(const std::vector<Record>& records, const Hints& hints);

}  // namespace tileproof
