#include <csv.h>

#include <array>

#include "model/difficulty.hpp"
#include "model/support/text.hpp"
#include "report/format.hpp"

namespace tileproof {
namespace {

// Excel takes a file for UTF-8 only if it starts with a byte order mark.
constexpr std::string_view start_of_file =
    "\xEF\xBB\xBF"
    "file,name,game,verdict,";

struct Column {
  std::string title;
  std::vector<std::string> path;  // through the row's tree; in a list, the item of that name
};

std::vector<Column> all_columns() {
  std::vector<Column> columns;
  for (const char* key : {"file", "name", "game", "verdict", "tiles"}) columns.push_back({key, {key}});
  for (const char* key : {"score", "score_low", "score_high", "grade"})
    columns.push_back({key, {"difficulty", key}});
  for (const char* key : {"measure", "from", "to", "value"}) {
    columns.push_back({std::string("target_") + key, {"difficulty", "target", key}});
  }
  for (const std::string_view player : player_names) {
    for (const char* path : {"win_rate", "low", "high", "attempts", "seconds", "timed win_rate",
                             "boosted win_rate", "boosted used"}) {
      Column column{std::string(player) + "_" + joined(words(path), "_"),
                    {"difficulty", "players", std::string(player)}};
      for (std::string& key : words(path)) column.path.push_back(std::move(key));
      columns.push_back(std::move(column));
    }
  }
  for (const char* key : {"least", "most"})
    columns.push_back({std::string("smallest_tray_") + key, {"smallest_tray", key}});
  for (const std::string_view player : player_names) {
    for (const char* key : {"suggested", "losers_progress", "dead_locks"})
      columns.push_back(
          {std::string(player) + "_" + key, {"difficulty", "players", std::string(player), key}});
  }
  for (const char* key : {"best_score", "best_is_proved", "caveat", "reason", "change"})
    columns.push_back({key, {key}});
  return columns;
}

const Tree* follow(const Tree* tree, const std::vector<std::string>& path) {
  for (const std::string& key : path) {
    const Tree* next = tree->find(key);
    for (const Tree& item : tree->items) {
      if (tree->is_list() && item.has("name") && item.find("name")->text == key) next = &item;
    }
    if (next == nullptr) return nullptr;
    tree = next;
  }
  return tree;
}

std::string quoted_cell(std::string_view text) {
  std::string quoted(csv_write(nullptr, 0, text.data(), text.size()), '\0');
  csv_write(quoted.data(), quoted.size(), text.data(), text.size());
  return quoted;
}

// An apostrophe keeps a spreadsheet from running text as a formula.
std::string cell(const Tree* value) {
  if (value == nullptr) return "";
  if (value->type == Tree::Type::plain) return value->text;
  const std::size_t first = value->text.find_first_not_of(" \t\r\n");
  const bool risky =
      first != std::string::npos && (first > 0 || std::string_view("=+-@").find(value->text[0]) < 4);
  if (!risky && value->text.find_first_of(",;\"\t\r\n") == std::string::npos) return value->text;
  return quoted_cell(risky ? "'" + value->text : value->text);
}

template <class Cell>
std::string line(const Cell& cell_of) {
  static const std::vector<Column> columns = all_columns();
  std::vector<std::string> cells;
  cells.reserve(columns.size());
  for (const Column& column : columns) cells.push_back(cell_of(column));
  return joined(cells, ",") + "\r\n";
}

std::string head(const std::string& /*title*/) {
  return "\xEF\xBB\xBF" + line([](const Column& column) { return column.title; });
}

std::string row(const LevelResult& result, std::size_t /*index*/) {
  const Tree tree = report_row(result);
  return line([&](const Column& column) { return cell(follow(&tree, column.path)); });
}

}  // namespace

const ReportFormat csv_report{
    .extension = ".csv",
    .head = head,
    .row = row,
    .tail = [] { return std::string(); },
    .recognises = [](std::string_view start) { return start.starts_with(start_of_file); },
};

}  // namespace tileproof
