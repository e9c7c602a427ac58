#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "formats/fields.hpp"
#include "formats/placement.hpp"
#include "formats/sheet/sheet.hpp"
#include "formats/stack/board.hpp"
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
  const auto found = keys.find(loose_spelling(title));
  return found == keys.end() ? "" : found->second;
}

bool is_header(const Record& row) {
  std::set<std::string> keys;
  for (const std::string& title : row.cells) keys.insert(key_of(title));
  // Rows of a grid may hold the kinds X, Y and Z, so one title must be a whole word.
  const bool wordy = std::ranges::any_of(
      row.cells, [](const std::string& title) { return title.size() > 1 && !key_of(title).empty(); });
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
      if (keys[c] != "kind" && keys[c] != "id") std::ranges::replace(value.text, ',', '.');
      if (!keys[c].empty()) row.set(keys[c], std::move(value));
    }
  }
  return rows;
}

std::string content_of(const Fields& row, const Hints& hints) {
  const Tree* kind = row.find("kind");
  if (kind == nullptr) return "?";
  if (kind->text == "0" && !hints.empty && hints.wall != "0") {
    throw InputError(kind->place,
                     "is 0 no tile or a kind? Say --empty 0 if it is no tile, or --empty . if it is a kind");
  }
  return hints.meaning_of(as_kind(*kind));
}

std::string name_of_row(const Fields& row) {
  return row.find("id") != nullptr ? row.required("id").text : fmt::format("line {}", row.tree().place.line);
}

// Where a tile is 1 by 1, some two tiles of a layer are neighbours. In pixels or half tiles none are, and
// read as whole tiles little would be covered. With one tile a layer, the gaps between all the places must
// tell.
void require_tile_units(const StackBoard& board) {
  double in_a_layer = limits::coordinate;
  double anywhere = limits::coordinate;
  for (const StackTile& a : board.tiles) {
    for (const StackTile& b : board.tiles) {
      const double gap = std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
      if (gap == 0) continue;
      anywhere = std::min(anywhere, gap);
      if (a.layer == b.layer) in_a_layer = std::min(in_a_layer, gap);
    }
  }
  const double least = in_a_layer < limits::coordinate && anywhere >= 1 ? in_a_layer : anywhere;
  if (least < 2 || least == limits::coordinate) return;
  throw InputError(
      "how large is a tile? No two tiles of a layer are one apart; say --tile WIDTH,HEIGHT, or add the "
      "columns 'width' and 'height'");
}

void fill(StackBoard& board, const std::vector<Tree>& rows, const Hints& hints, std::vector<Place>& places) {
  std::optional<std::pair<double, double>> size;
  for (const Tree& item : rows) {
    const Fields row = Fields::any(item);
    const std::string content = content_of(row, hints);
    if (!LinkBoard::is_tile(content)) continue;
    places.push_back(item.place);
    StackTile& tile = board.tiles.emplace_back(
        StackTile{.x = as_number(row.required("x"), -limits::coordinate, limits::coordinate),
                  .y = as_number(row.required("y"), -limits::coordinate, limits::coordinate),
                  .layer = as_integer(row.required("layer"), -limits::coordinate, limits::coordinate),
                  .kind = content == "?" ? "" : content,
                  .id = name_of_row(row)});
    tile.hidden = row.optional("mold").text == "2";
    row.read("hidden", tile.hidden);
    if (!item.has("width") && !item.has("height")) continue;
    const std::pair own(as_number(row.required("width"), 0.001, limits::coordinate),
                        as_number(row.required("height"), 0.001, limits::coordinate));
    if (size.value_or(own) != own) throw InputError(item.place, "all tiles must have one size");
    size = own;
  }
  require_tile_count(board.tiles.size(), {});
  if (!size && !hints.tile) require_tile_units(board);
  std::tie(board.tile_width, board.tile_height) = size.value_or(hints.tile.value_or(std::pair(1.0, 1.0)));
}

std::vector<Placement> placements_of(const std::vector<Tree>& rows, const Hints& hints) {
  std::vector<Placement> placements;
  for (const Tree& item : rows) {
    const Fields row = Fields::any(item);
    const Cell cell{as_integer(row.required("y"), -limits::coordinate, limits::coordinate),
                    as_integer(row.required("x"), -limits::coordinate, limits::coordinate)};
    placements.push_back({cell, content_of(row, hints), name_of_row(row), item.place});
  }
  return placements;
}

}  // namespace

std::optional<Level> read_tile_list(const std::vector<Record>& records, const Hints& hints) {
  const auto header = std::ranges::find_if(records, is_header);
  if (header == records.end()) return std::nullopt;
  const auto has_column = [&](const std::string& name, const auto& reading) {
    return std::ranges::count(header->cells, name, reading) > 0;
  };
  Hints all = hints;
  if (has_column("layer", key_of)) all.game = "stack";
  if (has_column("rolnum", loose_spelling) && !all.tile) all.tile = {8, 8};  // Sheep-a-Sheep's own columns
  if (all.game == "stack" && !has_column("layer", key_of))
    throw InputError({header->line, 1}, "no column is called 'layer'");
  Level level{.board = all.empty_board("sheet")};
  const std::vector<Tree> rows = read_rows({header, records.end()}, level.warnings);
  if (auto* stack = std::get_if<StackBoard>(&level.board)) {
    fill(*stack, rows, all, level.tile_places);
  } else {
    place_all(placements_of(rows, all), level);
  }
  return level;
}

}  // namespace tileproof
