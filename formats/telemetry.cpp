#include "formats/telemetry.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <cmath>
#include <optional>
#include <span>
#include <string>

#include "formats/sheet/records.hpp"
#include "model/slips.hpp"
#include "model/support/numbers.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

constexpr std::array<std::string_view, 3> telemetry_titles{"level", "attempts", "wins"};
constexpr std::uint64_t most_attempts = 1'000'000'000'000;  // in a row; a sheet's worth of them still adds up

// The cells of a row that have this title.
std::vector<int> columns_called(const Record& row, std::string_view title) {
  std::vector<int> columns;
  for (int column = 0; column < std::ssize(row.cells); ++column) {
    if (loose_spelling(row.cells[column]) == title) columns.push_back(column);
  }
  return columns;
}

std::size_t titles_in(const Record& row) {
  return std::ranges::count_if(telemetry_titles,
                               [&](std::string_view title) { return !columns_called(row, title).empty(); });
}

// The row that is most like the header. A title or notes may stand above it.
std::size_t header_index(std::span<const Record> records) {
  constexpr std::size_t most_rows_above = 50;
  const auto top = records.first(std::min(records.size(), most_rows_above));
  return std::ranges::max_element(top, {}, titles_in) - top.begin();
}

int column_of(const Record& header, std::string_view title) {
  const std::vector<int> columns = columns_called(header, title);
  if (columns.size() > 1)
    throw InputError({header.line, columns[1] + 1}, fmt::format("two columns are called '{}'", title));
  if (columns.size() == 1) return columns[0];
  std::vector<std::string> found;
  for (const std::string& cell : header.cells) {
    if (!cell.empty()) found.push_back(in_quotes(cell));
  }
  throw InputError(
      {header.line, 1},
      fmt::format("no column is called '{}'; telemetry needs a header with 'level', 'attempts' and "
                  "'wins', and this row has {}",
                  title, found.empty() ? "nothing" : listed(found)));
}

// The digits of "1,234,567", or of "12,34,567" as India writes it.
std::optional<std::uint64_t> grouped_number(const std::string& text, char mark) {
  const std::vector<std::string> groups = split(text, mark);
  if (groups.front().empty() || groups.front().size() > 3 || groups.front()[0] == '0') return std::nullopt;
  if (groups.back().size() != 3) return std::nullopt;
  for (const std::string& group : std::span(groups).subspan(1)) {
    if (group.size() != 2 && group.size() != 3) return std::nullopt;
  }
  return whole_number(joined(groups, ""));
}

std::optional<std::uint64_t> plain_or_grouped_number(const std::string& text) {
  std::optional<std::uint64_t> number = whole_number(text);
  for (const char mark : {',', '.', '\''}) {
    if (!number) number = grouped_number(text, mark);
  }
  return number;
}

// "1.2e+03", as a spreadsheet saves a column that is too narrow.
std::optional<std::uint64_t> scientific_number(std::string text) {
  std::ranges::replace(text, ',', '.');
  const double number = number_from<double>(text).value_or(-1);
  if (number != std::floor(number)) return std::nullopt;
  if (number < 0 || number > static_cast<double>(most_attempts)) return std::nullopt;
  return static_cast<std::uint64_t>(number);
}

// A count is whole, so a mark before three digits parts thousands, and a mark before other zeros is a decimal
// point.
std::optional<std::uint64_t> count_in(const std::string& cell) {
  constexpr std::string_view curly_apostrophe = "\u2019";
  std::string text = loose_spelling(cell);  // full-width digits become plain, and all sorts of spaces go
  boost::algorithm::replace_all(text, curly_apostrophe, "'");
  if (text.find('e') != std::string::npos) return scientific_number(text);
  if (const auto number = plain_or_grouped_number(text)) return number;
  const std::size_t point = text.find_last_not_of('0');
  if (point == std::string::npos || (text[point] != '.' && text[point] != ',')) return std::nullopt;
  if (text.find(text[point]) != point) return std::nullopt;
  return plain_or_grouped_number(text.substr(0, point));
}

class TelemetryReader {
 public:
  explicit TelemetryReader(const Record& header)
      : header_(header),
        level_(column_of(header, "level")),
        attempts_(column_of(header, "attempts")),
        wins_(column_of(header, "wins")) {}

  std::vector<TelemetryRow> run(std::span<const Record> records, Warnings& warnings) const {
    // Round thousands of attempts may be a sample's size, but nobody wins in round thousands.
    require_no_decimals(records, attempts_, ".000");
    require_no_decimals(records, wins_, ".000");
    require_no_decimals(records, wins_, ",000");
    std::vector<TelemetryRow> rows;
    std::vector<std::string> unplayed;
    Place first_unplayed;
    for (const Record& record : records) {
      // Exports that were joined repeat the header.
      if (record.filled() == 0 || record.cells == header_.cells) continue;
      TelemetryRow row = read_row(record);
      if (row.attempts > 0) {
        rows.push_back(std::move(row));
        continue;
      }
      if (unplayed.empty()) first_unplayed = row.place;
      unplayed.push_back(row.level.empty() ? fmt::format("line {}", record.line) : in_quotes(row.level));
    }
    if (!unplayed.empty()) {
      warnings.push_back(
          {first_unplayed, fmt::format("left out {} with no attempts: {}",
                                       counted(std::ssize(unplayed), "row"), listed(unplayed))});
    }
    return rows;
  }

 private:
  static std::string cell_at(const Record& record, int column) {
    return column < std::ssize(record.cells) ? record.cells[column] : "";
  }

  static void require_no_decimals(std::span<const Record> records, int column, std::string_view ending) {
    const Record* first = nullptr;
    for (const Record& record : records) {
      const std::string cell = cell_at(record, column);
      if (!count_in(cell)) continue;
      if (!cell.ends_with(ending)) return;
      if (first == nullptr && grouped_number(cell, ending[0])) first = &record;
    }
    if (first == nullptr) return;
    throw InputError({first->line, column + 1},
                     fmt::format("every number in this column ends in '{}', so {} may have thousands or "
                                 "decimals; save the column as plain whole numbers",
                                 ending, in_quotes(first->cells[column])));
  }

  static std::int64_t read_count(const Record& record, int column, std::string_view title) {
    const std::string cell = cell_at(record, column);
    const std::optional<std::uint64_t> count = count_in(cell);
    if (count && *count <= most_attempts) return static_cast<std::int64_t>(*count);
    throw InputError({record.line, column + 1},
                     fmt::format("'{}' must be a count, a whole number from 0 to {}, not {}", title,
                                 most_attempts, cell.empty() ? "an empty cell" : in_quotes(cell)));
  }

  [[nodiscard]] TelemetryRow read_row(const Record& record) const {
    for (int column = static_cast<int>(header_.cells.size()); column < std::ssize(record.cells); ++column) {
      if (record.cells[column].empty()) continue;
      throw InputError({record.line, column + 1},
                       "this row has more cells than the header; a cell such as 1,200 must be in quotes");
    }
    TelemetryRow row{.level = cell_at(record, level_), .place = {record.line, level_ + 1}};
    if (cell_at(record, attempts_).empty() && cell_at(record, wins_).empty()) return row;
    row.attempts = read_count(record, attempts_, "attempts");
    row.wins = read_count(record, wins_, "wins");
    if (row.level.empty()) throw InputError(row.place, "this row names no level");
    if (row.wins > row.attempts) {
      throw InputError({record.line, wins_ + 1},
                       fmt::format("{} has more wins than attempts: {} in {}", in_quotes(row.level),
                                   counted(row.wins, "win"), counted(row.attempts, "attempt")));
    }
    return row;
  }

  const Record& header_;
  int level_;
  int attempts_;
  int wins_;
};

}  // namespace

bool is_telemetry(std::string_view text) {
  // Nearly every other sheet is told apart without being parsed.
  if (lower_case(text).find("attempts") == std::string::npos) return false;
  const std::vector<Record> records = read_records(text);
  return !records.empty() && titles_in(records[header_index(records)]) == telemetry_titles.size();
}

std::vector<TelemetryRow> read_telemetry(std::string_view text, Warnings& warnings) {
  const std::vector<Record> records = read_records(text);
  if (records.empty()) throw InputError("the file is empty");
  const std::size_t header = header_index(records);
  return TelemetryReader(records[header]).run(std::span(records).subspan(header + 1), warnings);
}

}  // namespace tileproof
