#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "formats/fields.hpp"
#include "formats/games.hpp"
#include "formats/placement.hpp"
#include "formats/sheet/sheet.hpp"
#include "formats/tags.hpp"
#include "model/limits.hpp"
#include "model/slips.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

// The key that a column's title stands for, or nothing.
std::string key_of(const std::string& title) {
  static const std::map<std::string, std::string> keys{
      {"x", "x"},           {"col", "x"},       {"column", "x"},      {"rolnum", "x"},
      {"列", "x"},          {"y", "y"},         {"row", "y"},         {"rownum", "y"},
      {"行", "y"},          {"layer", "layer"}, {"z", "layer"},       {"layernum", "layer"},
      {"层", "layer"},      {"层级", "layer"},  {"kind", "kind"},     {"type", "kind"},
      {"类型", "kind"},     {"种类", "kind"},   {"hidden", "hidden"}, {"facedown", "hidden"},
      {"moldtype", "mold"}, {"id", "id"},       {"width", "width"},   {"height", "height"}};
  const std::string loose = loose_spelling(title);
  const auto found = keys.find(loose);
  return found == keys.end() ? std::string(tag_named(loose)) : found->second;
}

bool is_header(const Record& row) {
  std::set<std::string> keys;
  for (const std::string& title : row.cells) keys.insert(key_of(title));
  // Rows of a grid may hold the kinds X, Y and Z, so one title must be a whole word.
  const bool wordy = std::ranges::any_of(row.cells, [](const std::string& title) {
    return title.size() > 1 && !key_of(title).empty() && std::ranges::count(tag_keys, key_of(title)) == 0;
  });
  return wordy && keys.contains("x") && keys.contains("y");
}

// Each row as a map, without its blank cells.
std::vector<Tree> read_rows(std::span<const Record> records, Warnings& warnings) {
  const Record& header = records[0];
  std::vector<std::string> keys;
  for (const std::string& title : header.cells) {
    const Place place{header.line, static_cast<int>(keys.size()) + 1};
    const std::string key = key_of(title);
    if (!key.empty() && std::ranges::count(keys, key) > 0)
      throw InputError(place, fmt::format("two columns give the {}", key));
    if (key.empty() && !title.empty() && warnings.size() < 10)
      warnings.push_back({place, "the column " + in_quotes(title) + " is ignored"});
    keys.push_back(key);
  }
  if (std::ranges::count(keys, "kind") == 0 && !warnings.empty())
    throw InputError({header.line, 1}, "no column is called 'kind'");

  std::vector<Tree> rows;
  for (const Record& record : records.subspan(1)) {
    if (record.filled() == 0) continue;
    if (rows.size() > std::size_t{limits::link_side} * limits::link_side)
      require_tile_count(rows.size(), {record.line, 1});
    Tree& row = rows.emplace_back(Tree{.type = Tree::Type::map, .place = {record.line, 1}});
    for (int c = 0; c < std::ssize(record.cells); ++c) {
      Tree value{.type = Tree::Type::plain, .place = {record.line, c + 1}, .text = record.cells[c]};
      if (value.text.empty()) continue;
      if (c >= std::ssize(keys)) throw InputError(value.place, "this row has more cells than the header");
      if (keys[c] != "kind" && keys[c] != "id" && keys[c] != "tie_to")
        std::ranges::replace(value.text, ',', '.');
      if (!keys[c].empty()) row.set(keys[c], std::move(value));
    }
  }
  return rows;
}

std::vector<Placement> placements_of(const std::vector<Tree>& rows, const Hints& hints) {
  std::vector<Placement> placements;
  for (const Tree& item : rows) {
    const Fields row = Fields::any(item);
    const Cell cell{as_integer(row.required("y"), -limits::coordinate, limits::coordinate),
                    as_integer(row.required("x"), -limits::coordinate, limits::coordinate)};
    placements.push_back({cell, row_content(row, hints), row_name(row), item.place});
    take_over_tags(item, placements.back().tags);
  }
  return placements;
}

bool is_drawn_in_layers(const std::string& game) {
  const std::optional<Board> board = board_of_game(game);
  return board && traits_of(*board).drawn == Drawn::in_layers;
}

std::string first_game_in_layers() {
  const std::vector<std::string> games = drawn_games();
  return *std::ranges::find_if(games, is_drawn_in_layers);
}

}  // namespace

std::string row_content(const Fields& row, const Hints& hints) {
  const Tree* kind = row.find("kind");
  if (kind == nullptr) return "?";
  if (kind->text == "0" && !hints.empty && hints.wall != "0") {
    throw InputError(kind->place,
                     "is 0 no tile or a kind? Say --empty 0 if it is no tile, or --empty . if it is a kind");
  }
  return hints.meaning_of(as_kind(*kind));
}

std::string row_name(const Fields& row) {
  return row.find("id") != nullptr ? row.required("id").text : fmt::format("line {}", row.tree().place.line);
}

std::optional<Level> read_tile_list(const std::vector<Record>& records, const Hints& hints) {
  const auto header = std::ranges::find_if(records, is_header);
  if (header == records.end()) return std::nullopt;
  const auto has_column = [&](const std::string& name, const auto& reading) {
    return std::ranges::count(header->cells, name, reading) > 0;
  };
  Hints all = hints;
  if (has_column("layer", key_of) && !is_drawn_in_layers(all.game)) all.game = first_game_in_layers();
  if (has_column("rolnum", loose_spelling) && !all.tile) all.tile = {8, 8};  // Sheep-a-Sheep's own columns
  if (is_drawn_in_layers(all.game) && !has_column("layer", key_of))
    throw InputError({header->line, 1}, "no column is called 'layer'");
  Level level{.board = all.empty_board("sheet")};
  const std::vector<Tree> rows = read_rows({header, records.end()}, level.warnings);
  std::visit(
      [&]<class B>(B& board) {
        if constexpr (B::Traits::drawn == Drawn::in_layers) {
          fill_from_rows(rows, all, board, level);
        } else {
          place_all(placements_of(rows, all), level);
        }
      },
      level.board);
  return level;
}

}  // namespace tileproof
