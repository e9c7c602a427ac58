#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/sheet/sheet.hpp"
#include "formats/workbook/cells.hpp"

namespace tileproof {

// One of a workbook's sheets, as it looks and as a CSV file of it would read.
struct Tab {
  Worksheet shown;
  Sheet sheet;
};

struct Tabs {
  std::vector<Tab> visible;          // in their order, without the empty ones
  std::vector<std::string> hidden;   // by name
  std::vector<std::string> ignored;  // likewise
  std::vector<std::string> names;    // of all, the ignored ones too
};

// Unpacks the sheets of an Excel workbook, other than the `ignored` ones. It says what to do about a
// spreadsheet of another format.
Tabs read_tabs(std::string_view bytes, const std::vector<std::string>& ignored);

// Whether the bytes start as the file of some spreadsheet program does, Excel's or not.
bool starts_as_workbook(std::string_view bytes);

}  // namespace tileproof
