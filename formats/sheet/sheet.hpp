#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/fields.hpp"
#include "formats/hints.hpp"
#include "formats/sheet/records.hpp"

// Levels from spreadsheets. Whatever a reader does not take as board, it names in a warning, and where two
// readings are plausible it throws a question.
namespace tileproof {

// A list with one row a tile, if it has such a header, and otherwise a grid.
Level read_sheet(std::string_view text, const Hints& hints);

// The same for rows that are already cells. An empty row may be left out, since the `number` of the next
// tells of it, and so may the blank cells at the end of a row.
Level read_sheet(const std::vector<Record>& records, const Hints& hints);

// Whether they have the header of such a list.
bool is_tile_list(const std::vector<Record>& records);

struct Sheet {
  std::string name;
  std::vector<Record> records;
};

// Runs `work`, and names the sheet, if it has a name, in what that throws and warns of.
void within_sheet(const std::string& name, Warnings& warnings, const std::function<void()>& work);

// A level with a layer on each sheet, the lowest first, as lists or as grids. Cells of one name lie on top of
// each other.
Level read_sheet_layers(const std::vector<Sheet>& sheets, const Hints& hints);

// For one row of a list of tiles: `.`, `#`, `?` or a kind; and the name by which the designer knows it.
std::string row_content(const Fields& row, const Hints& hints);
std::string row_name(const Fields& row);

}  // namespace tileproof
