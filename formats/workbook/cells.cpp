#include "formats/workbook/cells.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <charconv>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>

#include "formats/sheet/area.hpp"
#include "model/support/numbers.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

constexpr int last_sheet_row = 1'048'576;
constexpr int last_sheet_column = 16'384;
constexpr int column_letters = 26;

// What XML cannot hold is written as UTF-16 units, such as `_x000D_`.
std::optional<char16_t> take_escaped_unit(std::string_view& text) {
  constexpr std::size_t length = std::string_view("_x000D_").size();
  constexpr int hexadecimal = 16;
  if (text.size() < length || !text.starts_with("_x") || text[length - 1] != '_') return std::nullopt;
  std::uint16_t unit = 0;
  const char* const end = &text[length - 1];
  if (std::from_chars(&text[2], end, unit, hexadecimal).ptr != end) return std::nullopt;
  text.remove_prefix(length);
  return unit;
}

// As the reader of CSV files gives a cell: without padding, and on one line.
std::string plain_cell_text(std::string_view escaped) {
  constexpr std::size_t longest = 4 * std::size_t{32'767};  // Excel's limit, in characters of four bytes
  if (escaped.size() > longest) refuse_damaged_workbook("a cell has more text than Excel allows");
  std::string text;
  while (!escaped.empty()) {
    std::u16string units;
    while (const std::optional<char16_t> unit = take_escaped_unit(escaped)) units += *unit;
    if (!units.empty()) {
      text += boost::locale::conv::utf_to_utf<char>(units);
      continue;
    }
    const std::string_view plain = escaped.substr(0, escaped.find('_', 1));
    text += plain;
    escaped.remove_prefix(plain.size());
  }
  return joined(words(valid_utf8(text)), " ");
}

// Rich text comes in runs. The guides to pronunciation beside them are no part of it.
std::string string_item_text(pugi::xml_node item) {
  std::string text = item.child("t").text().get();
  for (const pugi::xml_node run : item.children("r")) text += run.child("t").text().get();
  return plain_cell_text(text);
}

// A date is stored as a number of days, and a time as a part of one.
std::string date_text(double days, bool from_1904) {
  namespace chrono = std::chrono;
  constexpr double days_to_year_10000 = 2'958'466;
  const chrono::sys_days start = from_1904 ? chrono::year(1904) / 1 / 1 : chrono::year(1899) / 12 / 30;
  const chrono::days since(static_cast<int>(std::clamp(days, 0.0, days_to_year_10000)));
  const chrono::year_month_day date(start + since);
  return fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                     static_cast<unsigned>(date.day()));
}

Place place_of_reference(std::string_view reference) {
  const std::size_t letters =
      std::min(reference.size(), reference.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ"));
  const std::uint64_t row = whole_number(reference.substr(letters)).value_or(0);
  int column = 0;
  for (const char letter : reference.substr(0, letters))
    column = std::min(column * column_letters + (letter - 'A' + 1), last_sheet_column + 1);
  if (row < 1 || row > last_sheet_row || column < 1 || column > last_sheet_column)
    refuse_damaged_workbook(in_quotes(reference) + " is not a cell");
  return {static_cast<int>(row), column};
}

// Excel saves a picture in a cell as an error with a note on its value, and Google Sheets and WPS as a
// formula.
bool holds_picture(pugi::xml_node cell) {
  const std::string_view formula = cell.child("f").text().get();
  const bool is_noted_error =
      !cell.attribute("vm").empty() && std::string_view(cell.child_value("v")) == "#VALUE!";
  return is_noted_error || formula.starts_with("IMAGE(") || formula.starts_with("_xlfn.DISPIMG(");
}

class WorksheetReader {
 public:
  WorksheetReader(const WorkbookTables& tables, Package& package) : tables_(tables), package_(package) {}

  Worksheet run(pugi::xml_node sheet) {
    for (const pugi::xml_node columns : sheet.child("cols").children("col")) {
      if (columns.attribute("hidden").as_bool())
        hidden_columns_[columns.attribute("max").as_int()] = columns.attribute("min").as_int();
    }
    for (const pugi::xml_node row : sheet.child("sheetData").children("row")) read_row(row);
    put_in_order();
    for (const pugi::xml_node merge : sheet.child("mergeCells").children("mergeCell")) {
      const std::string_view range = merge.attribute("ref").value();
      const std::size_t colon = range.find(':');
      if (colon == std::string_view::npos) continue;
      sheet_.merges.push_back(
          {place_of_reference(range.substr(0, colon)), place_of_reference(range.substr(colon + 1))});
    }
    return std::move(sheet_);
  }

 private:
  // A row or a cell that does not give its place follows the one before.
  void read_row(pugi::xml_node row) {
    place_ = {row.attribute("r").as_int(place_.line + 1), 0};
    if (place_.line < 1 || place_.line > last_sheet_row) refuse_damaged_workbook("a row has a bad number");
    const bool is_hidden = row.attribute("hidden").as_bool();
    for (const pugi::xml_node cell : row.children("c")) {
      const pugi::xml_attribute reference = cell.attribute("r");
      place_ =
          reference.empty() ? Place{place_.line, place_.column + 1} : place_of_reference(reference.value());
      if (place_.column > last_sheet_column) refuse_damaged_workbook("a row has too many cells");
      if (holds_picture(cell)) {
        package_.spend(sizeof place_);
        sheet_.pictures.push_back(place_);
        continue;
      }
      const std::size_t number = cell.attribute("s").as_uint();
      const CellStyle style = number < tables_.styles.size() ? tables_.styles[number] : CellStyle{};
      ShownCell shown{.place = place_,
                      .text = text_of(cell, style),
                      .colour = style.colour,
                      .is_hidden = is_hidden || is_in_hidden_column(),
                      .lacks_result = lacks_result(cell)};
      if (shown.text.empty() && shown.colour == 0 && !shown.lacks_result) continue;
      package_.spend(shown.text.size() + sizeof shown);
      sheet_.cells.push_back(std::move(shown));
    }
  }

  [[nodiscard]] bool is_in_hidden_column() const {
    const auto columns = hidden_columns_.lower_bound(place_.column);
    return columns != hidden_columns_.end() && columns->second <= place_.column;
  }

  // Where a program cannot work a formula out, it leaves nothing or a 0. Only a text result can be empty.
  [[nodiscard]] bool lacks_result(pugi::xml_node cell) const {
    if (cell.child("f").empty() || !cell.child("is").empty()) return false;
    const pugi::xml_node result = cell.child("v");
    const std::string_view text = result.text().get();
    if (text.empty()) return result.empty() || std::string_view(cell.attribute("t").value()) != "str";
    return text == "0" && tables_.awaits_calculation;
  }

  [[nodiscard]] std::string text_of(pugi::xml_node cell, CellStyle style) const {
    const std::string_view type = cell.attribute("t").as_string("n");
    if (!cell.child("is").empty()) return string_item_text(cell.child("is"));
    std::string value = plain_cell_text(cell.child("v").text().get());
    if (value.empty()) return value;
    if (type == "s") return shared_string(value);
    if (type == "n") return number_text(value, style);
    if (type == "b") return value == "1" || value == "true" ? "TRUE" : "FALSE";
    if (type == "d") return value.substr(0, value.find('T'));
    return value;  // a formula's text, or an error such as #REF!
  }

  [[nodiscard]] const std::string& shared_string(const std::string& number) const {
    const std::uint64_t index = whole_number(number).value_or(tables_.strings.size());
    if (index >= tables_.strings.size())
      refuse_damaged_workbook(fmt::format("the text of {} is missing", cell_reference(place_)));
    return tables_.strings[index];
  }

  // Excel shows 15 digits and stores 17. Other programs store 3 as 3.0 or 3E0.
  [[nodiscard]] std::string number_text(std::string_view stored, CellStyle style) const {
    const std::optional<double> read = number_from<double>(stored);
    if (!read)
      refuse_damaged_workbook(
          fmt::format("{} in {} is no number", in_quotes(stored), cell_reference(place_)));
    const double number = *read;
    if (style.is_date) return date_text(number, tables_.counts_days_from_1904);
    return fmt::format("{:.15g}", number + 0.0);  // no negative zero
  }

  void put_in_order() {
    const auto position = [](const ShownCell& cell) { return std::pair(cell.place.line, cell.place.column); };
    if (!std::ranges::is_sorted(sheet_.cells, {}, position)) std::ranges::sort(sheet_.cells, {}, position);
    const auto repeated = std::ranges::adjacent_find(sheet_.cells, {}, position);
    if (repeated != sheet_.cells.end())
      refuse_damaged_workbook(fmt::format("it has {} twice", cell_reference(repeated->place)));
  }

  const WorkbookTables& tables_;
  Package& package_;
  std::map<int, int> hidden_columns_;  // the first of each run, by its last
  Place place_;
  Worksheet sheet_;
};

}  // namespace

std::vector<std::string> read_shared_strings(pugi::xml_node table) {
  std::vector<std::string> strings;
  for (const pugi::xml_node item : table.children("si")) strings.push_back(string_item_text(item));
  return strings;
}

Worksheet read_worksheet(pugi::xml_node sheet, const WorkbookTables& tables, Package& package) {
  return WorksheetReader(tables, package).run(sheet);
}

std::vector<Place> read_picture_places(pugi::xml_node drawing) {
  std::vector<Place> places;
  for (const pugi::xml_node anchor : drawing.children()) {
    if (anchor.type() != pugi::node_element) continue;
    const pugi::xml_node corner = anchor.child("from");
    places.push_back({std::clamp(corner.child("row").text().as_int(), 0, last_sheet_row) + 1,
                      std::clamp(corner.child("col").text().as_int(), 0, last_sheet_column) + 1});
  }
  return places;
}

std::string cell_reference(Place place) { return column_name(place.column - 1) + std::to_string(place.line); }

}  // namespace tileproof
