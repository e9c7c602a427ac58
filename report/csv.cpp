#include <array>

#include "formats/sheet/cells.hpp"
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

// Scripts may count columns, so these follow all those of version 0.1.0.
void add_review_columns(std::vector<Column>& columns) {
  columns.push_back({"pass_rate", {"difficulty", "pass_rate", "value"}});
  for (const char* key : {"low", "high", "grade", "calibrated", "seconds"})
    columns.push_back({std::string("pass_rate_") + key, {"difficulty", "pass_rate", key}});
  const auto add = [&](const std::string& group, const char* main_key, const std::vector<std::string>& keys) {
    columns.push_back({group, {group, main_key}});
    for (const std::string& key : keys) columns.push_back({joined({group, key}, "_"), {group, key}});
  };
  add("skill", "finding", {"beginners", "experts"});
  add("fairness", "finding", {"face_down", "expert", "knowing"});
  add("losses", "games", {"to_the_clock", "undecided", "losing_move", "played_on"});
  columns.push_back({"losses_traps", {"losses", "traps"}});
  add("alike", "file", {"how"});
}

void add_dealing_columns(std::vector<Column>& columns) {
  for (const char* key : {"kinds", "mark", "deal_seed"}) columns.push_back({key, {key}});
  for (const char* key : {"by", "fair", "shuffles", "changed_tiles"})
    columns.push_back({std::string("push_") + key, {"difficulty", "push", key}});
  for (const char* key : {"deals", "dead_share"}) columns.push_back({key, {"difficulty", "deals", key}});
  columns.push_back({"undecided_deals", {"difficulty", "deals", "unknown"}});
  for (const char* key : {"unlucky", "typical", "lucky"})
    columns.push_back({std::string("pass_rate_") + key, {"difficulty", "deals", "spread", key}});
}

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
  add_review_columns(columns);
  add_dealing_columns(columns);
  for (const char* key : {"cost", "pass_rate_without"})
    columns.push_back({std::string("blockers_") + key, {"difficulty", "blockers", key}});
  columns.push_back({"part", {"part"}});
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

// An apostrophe keeps a spreadsheet from running text as a formula.
std::string text_cell(const std::string& text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  const bool risky = first != std::string::npos && (first > 0 || std::string_view("=+-@").find(text[0]) < 4);
  if (!risky && text.find_first_of(",;\"\t\r\n") == std::string::npos) return text;
  return quoted_cell(risky ? "'" + text : text);
}

// A list gives the `text` of each item.
std::string cell(const Tree* value) {
  if (value == nullptr) return "";
  if (value->type == Tree::Type::plain) return value->text;
  if (!value->is_list()) return text_cell(value->text);
  std::vector<std::string> texts;
  texts.reserve(value->items.size());
  for (const Tree& item : value->items) texts.push_back(item.find("text")->text);
  return text_cell(joined(texts, "; "));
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
    .tail = [](const std::vector<std::string>& /*gone*/) { return std::string(); },
    .recognises = [](std::string_view start) { return start.starts_with(start_of_file); },
};

}  // namespace tileproof
