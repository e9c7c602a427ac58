#include "formats/sheet/sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <utility>

#include "formats/sheet/area.hpp"
#include "formats/sheet/cells.hpp"
#include "formats/sheet/grid.hpp"
#include "formats/sheet/keys.hpp"
#include "formats/sheet/layers.hpp"
#include "formats/sheet/notes.hpp"
#include "formats/sheet/tile_list.hpp"
#include "model/limits.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

// As a CSV file of the same sheet would have them: with blank rows, and all of one length.
std::vector<Record> padded(const std::vector<Record>& records) {
  const int width = columns_of(records).end;
  if (!records.empty() && std::int64_t{width} * records.back().number > std::int64_t{limits::values}) {
    throw InputError(fmt::format("the sheet reaches to row {} and column {}, past the limit of {} cells",
                                 records.back().number, column_name(width - 1), limits::values));
  }
  std::vector<Record> rows;
  for (const Record& record : records) {
    for (int number = rows.empty() ? 1 : rows.back().number + 1; width > 0 && number < record.number;
         ++number)
      rows.push_back({.line = record.line - (record.number - number), .number = number});
    rows.push_back(record);
    rows.back().cells.resize(width);
  }
  return rows;
}

Level read_drawing(SheetGrid drawing, Tree keys, const Hints& given, Warnings warnings) {
  const Hints hints = hints_with(keys, given);
  Level level = start_level(keys, hints);
  level.warnings = std::move(warnings);
  if (traits_of(level.board).drawn == Drawn::in_layers) {
    fill_from_one_layer(std::move(drawing), hints, level);
  } else {
    fill_from_grid(std::move(drawing), take_stated_size(keys), hints, level);
  }
  finish_level(keys, hints, level);
  return level;
}

Level read_grid_sheet(std::vector<Record> records, const Hints& hints) {
  // Too many even for layers of one tile, each under its own line.
  if (std::ranges::count_if(records, &Record::filled) > 2 * limits::stack_tiles) {
    drop_blank_rows(records);
    require_few_lines(records);
  }
  drop_remarks(records);
  if (has_layer_lines(records, hints)) return read_layer_blocks(records, hints);
  Warnings warnings;
  const auto marker = find_grid_marker(records);
  if (marker == records.end()) {
    SheetGrid drawing = drawing_of(std::move(records));
    Tree keys = take_key_lines(drawing.rows, hints);
    return read_drawing(std::move(drawing), std::move(keys), hints, {});
  }
  Tree keys = read_key_lines({records.cbegin(), marker}, warnings);
  SheetGrid drawing = drawing_of({marker + 1, records.cend()});
  drawing.is_marked = true;
  return read_drawing(std::move(drawing), std::move(keys), hints, std::move(warnings));
}

Level read_any_sheet(std::vector<Record> records, const Hints& hints) {
  if (std::ranges::all_of(records, [](const Record& row) { return row.filled() == 0; }))
    throw InputError("the file is empty");
  Level level =
      is_tile_list(records) ? read_tile_list(records, hints) : read_grid_sheet(std::move(records), hints);
  std::ranges::stable_sort(level.warnings, {}, [](const Warning& warning) { return warning.place.line; });
  return level;
}

}  // namespace

Level read_sheet(std::string_view text, const Hints& hints) {
  return read_any_sheet(read_records(text), hints);
}

Level read_sheet(const std::vector<Record>& records, const Hints& hints) {
  return read_any_sheet(padded(records), hints);
}

bool is_tile_list(const std::vector<Record>& records) {
  const auto header = std::ranges::find_if(records, is_list_header);
  if (header == records.end() || find_grid_marker(records) < header) return false;
  // A list has numbers. A grid may have the kinds `x`, `y` and `type`.
  const std::vector<std::string> below = filled_cells(std::span(header + 1, records.end()));
  return below.empty() || std::ranges::any_of(below, has_digit);
}

void within_sheet(const std::string& name, Warnings& warnings, const std::function<void()>& work) {
  const std::string where = name.empty() ? "" : fmt::format("on the sheet {}, ", in_quotes(name));
  const std::size_t before = warnings.size();
  try {
    work();
  } catch (const InputError& error) {
    throw InputError(error.place(), where + error.cause());
  }
  for (std::size_t i = before; i < warnings.size(); ++i) warnings[i].cause.insert(0, where);
}

Level read_sheet_layers(const std::vector<Sheet>& sheets, const Hints& hints) {
  if (std::ranges::any_of(sheets, is_tile_list, &Sheet::records))
    return read_tile_list(joined_lists(sheets), hints);
  return read_layer_sheets(sheets, hints);
}

}  // namespace tileproof
