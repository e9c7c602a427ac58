#include "formats/arrays.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "formats/fields.hpp"
#include "formats/grid.hpp"
#include "formats/placement.hpp"
#include "formats/sheet/marks.hpp"
#include "formats/sheet/sheet.hpp"
#include "formats/stack/format.hpp"
#include "formats/tile_room.hpp"
#include "model/limits.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

constexpr int grid_dimensions = 2;
constexpr std::string_view import_advice = "a jq program, given with --import, can read any form";

// By its first item at each depth, or 0 if that is a map.
int list_depth(const Tree& array) {
  int depth = 0;
  const Tree* item = &array;
  for (; item->is_list() && !item->items.empty(); item = item->items.data()) ++depth;
  return item->is_map() ? 0 : depth;
}

// Such as ["ABBA", "CDDC"].
bool is_list_of_text_rows(const Tree& array) {
  return list_depth(array) == 1 && characters(array.items[0].text).size() > 1 &&
         (array.items[0].type == Tree::Type::quoted || array.block);
}

bool is_list_of_lists(const Tree& array) { return list_depth(array) >= grid_dimensions; }

// Python writes the 2 of an array of floats as 2.0.
std::string without_zero_fraction(const Tree& cell) {
  const std::size_t point = cell.text.find(".0");
  const bool is_whole = cell.type == Tree::Type::plain && point != std::string::npos && point > 0 &&
                        cell.text.find_first_not_of("-0123456789") == point &&
                        cell.text.find_first_not_of('0', point + 1) == std::string::npos;
  return is_whole ? cell.text.substr(0, point) : cell.text;
}

void translate_grid(Tree& grid, const Hints& hints) {
  for (Tree& row : grid.items) {
    for (Tree& cell : row.items) {
      if (!cell.is_scalar()) continue;
      cell.text = hints.meaning_of(without_zero_fraction(cell));
      if (hints.empty) cell.type = Tree::Type::quoted;  // which settles that a 0 is a kind
    }
  }
}

// Rows such as "1,,2" become lists, in which an empty cell keeps its place.
void split_at_commas(Tree& row) {
  for (const std::string& cell : split(row.text, ','))
    row.items.push_back({.type = Tree::Type::quoted, .place = row.place, .text = cell});
  row.type = Tree::Type::list;
}

// Rows such as "ABBA" get spaces between their cells.
void split_into_characters(Tree& array) {
  const auto is_paired_word = [&](const Tree& row) {
    return row.text.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos &&
           std::ranges::count(array.items, row.text, &Tree::text) > 1;
  };
  if (array.items.size() <= limits::link_side && std::ranges::all_of(array.items, is_paired_word)) {
    throw InputError(array.place,
                     fmt::format("is {} a row or one tile? Write each row as a list of its cells",
                                 in_quotes(array.items[0].text)));
  }
  for (Tree& row : array.items) {
    if (row.text.find(' ') != std::string::npos)
      throw InputError(row.place, "is the space in this row an empty cell? Write . for it, or delete it");
    row.text = joined(characters(row.text), " ");
  }
}

// Its cells as the file spells them, other than a missing one as `.`.
Grid grid_of_array(Tree array, int longest_side) {
  if (!array.is_list() || array.items.empty()) refuse_value(array, "a list of rows, like the first");
  for (Tree& row : array.items) {
    if (row.is_list() != array.items[0].is_list()) refuse_value(row, "a row like the first");
    for (Tree& cell : row.items) {
      cell.text = without_zero_fraction(cell);
      if (cell.is_scalar()) cell.type = Tree::Type::quoted;
    }
  }
  const auto is_one_word = [](const Tree& row) { return words(row.text).size() == 1; };
  const auto has_comma = [](const Tree& row) { return row.text.find(',') != std::string::npos; };
  if (std::ranges::all_of(array.items, has_comma)) {
    std::ranges::for_each(array.items, split_at_commas);
  } else if (std::ranges::all_of(array.items, is_one_word)) {
    split_into_characters(array);
  }
  return read_grid(array, longest_side);
}

struct ArrayCell {
  std::string text;
  Place place;
  int layer = 0;
  int row = 0;
  int column = 0;
};

void require_one_size(const Grid& layer, const Grid& first, Place place) {
  if (layer.size() == first.size() && layer[0].size() == first[0].size()) return;
  throw InputError(place,
                   fmt::format("where does this layer lie? It is {} by {}, but the first is {} by {}; pad "
                               "them to one size, or write the level with 'layers' that have an 'offset'",
                               layer[0].size(), layer.size(), first[0].size(), first.size()));
}

std::vector<ArrayCell> cells_of_layers(std::span<const Tree> layers, int longest_side) {
  std::vector<ArrayCell> cells;
  Grid first;
  for (int layer = 0; layer < std::ssize(layers); ++layer) {
    const Grid grid = grid_of_array(layers[layer], longest_side);
    if (layer == 0) first = grid;
    require_one_size(grid, first, layers[layer].place);
    for (int row = 0; row < std::ssize(grid); ++row) {
      const Tree& source = layers[layer].items[row];
      for (int column = 0; column < std::ssize(grid[row]); ++column) {
        const Place place = source.is_list() ? source.items[column].place : source.place;
        cells.push_back({grid[row][column], place, layer, row, column});
      }
    }
  }
  return cells;
}

// Programs write 0 or -1 for no tile, and as often the other of the two for a wall or for the first kind.
void settle_empty_mark(const std::vector<ArrayCell>& cells, Hints& hints, Warnings& warnings) {
  const auto is_doubtful = [&](const ArrayCell& cell) {
    const std::string meaning = hints.meaning_of(cell.text);
    return may_mean_empty(meaning) || (!hints.empty && (meaning == "-" || meaning == "_"));
  };
  const auto doubtful = std::ranges::find_if(cells, is_doubtful);
  if (doubtful == cells.end()) return;
  if (hints.empty == "0" && doubtful->text == "-1")
    warnings.push_back({doubtful->place, "-1 was taken for a kind; if it marks a wall, say --wall=-1"});
  if (hints.empty) return;
  const auto is_of_mask = [&](const ArrayCell& cell) {
    return cell.text == doubtful->text || cell.text == hints.blank || cell.text == hints.wall;
  };
  if (!hints.blank || !std::ranges::all_of(cells, is_of_mask))
    throw InputError(doubtful->place, empty_or_kind("this " + doubtful->text, doubtful->text));
  hints.empty = doubtful->text;
}

std::pair<double, double> cells_in_a_tile(const std::vector<ArrayCell>& cells, const Hints& hints) {
  std::vector<DrawnCell> tiles;
  for (const ArrayCell& cell : cells) {
    if (is_tile_content(hints.meaning_of(cell.text))) tiles.push_back({cell.layer, {cell.row, cell.column}});
  }
  return hints.tile && is_size_in_cells(*hints.tile, tiles) ? *hints.tile : one_cell_a_tile;
}

// A sheet with one row a tile. A grid's empty cells are listed too, since they count for its size.
std::vector<Record> tile_list_of(const std::vector<ArrayCell>& cells, const Hints& hints, bool has_layers) {
  std::vector<Record> records{{.number = 1, .cells = {"kind", "x", "y", "id"}}};
  if (has_layers) records[0].cells.emplace_back("layer");
  for (const ArrayCell& cell : cells) {
    if (has_layers && !is_tile_content(hints.meaning_of(cell.text))) continue;
    const std::string layer = has_layers ? fmt::format("[{}]", cell.layer) : "";
    const std::string name = fmt::format("{}[{}][{}]", layer, cell.row, cell.column);
    Record record{.line = cell.place.line,
                  .number = static_cast<int>(records.size()) + 1,
                  .cells = {cell.text, std::to_string(cell.column), std::to_string(cell.row), name}};
    if (has_layers) {
      require_tile_count(records.size(), cell.place);
      record.cells.push_back(std::to_string(cell.layer));
    }
    records.push_back(std::move(record));
  }
  return records;
}

// Such as [[0, 0, 7], [1, 0, 7], ...], whose rows start with places that are all different and lie close
// together.
bool may_list_places(const Tree& array) {
  constexpr std::size_t fewest_rows = 8;
  constexpr std::size_t most_columns = 5;
  constexpr std::uint64_t most_cells_a_tile = 2;
  if (array.items.size() < fewest_rows) return false;
  std::set<std::pair<std::uint64_t, std::uint64_t>> places;
  std::set<std::uint64_t> xs;
  std::set<std::uint64_t> ys;
  for (const Tree& row : array.items) {
    if (row.items.size() < 3 || row.items.size() > most_columns) return false;
    const std::optional<std::uint64_t> x = whole_number(row.items[0].text);
    const std::optional<std::uint64_t> y = whole_number(row.items[1].text);
    if (!x || !y || !places.emplace(*x, *y).second) return false;
    xs.insert(*x);
    ys.insert(*y);
  }
  return xs.size() * ys.size() <= most_cells_a_tile * places.size();
}

Level level_of_array(const Tree& array, Hints hints, bool has_layers, Warnings warnings) {
  const std::vector<ArrayCell> cells = has_layers ? cells_of_layers(as_list(array), limits::stack_tiles)
                                                  : cells_of_layers({&array, 1}, limits::link_side);
  if (!has_layers && may_list_places(array)) {
    warnings.push_back(
        {array.place, fmt::format("this was read as a grid, but each row may be one tile's place and kind; "
                                  "if so, {}; if not, write the rows as the 'grid' of a level",
                                  import_advice)});
  }
  settle_empty_mark(cells, hints, warnings);
  const std::vector<Record> tiles = tile_list_of(cells, hints, has_layers);
  if (has_layers) hints.tile = cells_in_a_tile(cells, hints);
  Level level = read_sheet(tiles, hints);
  put_first(warnings, level);
  return level;
}

// Whether the array is a list of levels, as against one. It refuses an array that is neither.
bool holds_many_levels(const Tree& array, const Hints& hints, bool has_layers) {
  const int wanted = grid_dimensions + (has_layers ? 1 : 0);
  const int found = std::max(grid_dimensions, list_depth(array));
  if (found == wanted) return false;
  if (found != wanted + 1) {
    throw InputError(
        array.place,
        fmt::format("this array has {} dimensions, but a level of {} has {}: {}; {}", found, hints.game,
                    wanted, has_layers ? "layers, rows and cells" : "rows and cells", import_advice));
  }
  const bool is_plain = lower_case(array.key) == "levels" || array.items.size() == 1;
  if (is_plain || hints.sheets == SheetRole::levels) return true;
  throw InputError(
      array.place,
      fmt::format("is this a list of {} levels? It has one dimension more than a level of {}. If so, "
                  "say --sheets levels; if not, {}",
                  array.items.size(), hints.game, import_advice));
}

// The one array in another program's document, which may say more of the level under its other keys.
const Tree& array_inside(const Tree& document, Warnings& warnings) {
  std::vector<std::string> arrays;
  std::vector<std::string> others;
  for (const Tree& item : document.items)
    (is_list_of_lists(item) ? arrays : others).push_back(in_quotes(item.key));
  if (arrays.size() > 1)
    throw InputError(document.place,
                     fmt::format("several keys could be the board: {}; {}", listed(arrays), import_advice));
  const Tree& array = *std::ranges::find_if(document.items, is_list_of_lists);
  if (!others.empty()) {
    warnings.push_back({array.key_place, fmt::format("only {} was read, and not {}; {}", arrays[0],
                                                     listed(others), import_advice)});
  }
  return array;
}

// Calls `visit` on the level's grid, or on that of each layer.
template <class Document, class Visit>
void for_each_grid(Document& level, const Visit& visit) {
  for (auto& item : level.items) {
    if (item.key == "grid") visit(item);
    if (item.key != "layers") continue;
    for (auto& layer : item.items) for_each_grid(layer, visit);
  }
}

// An object round the array is as likely a game's own format, which no --game would read.
Board board_for_array(const Tree& document, const Hints& hints) {
  try {
    return hints.empty_board("array");
  } catch (const InputError& error) {
    if (!document.is_map()) throw;
    throw error.with(fmt::format("; if it is no grid, {}", import_advice));
  }
}

}  // namespace

bool is_bare_array(const Tree& document) { return is_list_of_lists(document); }

bool has_array_inside(const Tree& document) {
  const bool is_ours = document.has("game") || document.has("rules") || document.has("format");
  return document.is_map() && !is_ours && std::ranges::any_of(document.items, is_list_of_lists);
}

Loaded read_array(const Tree& document, const Hints& hints) {
  if (document.is_list() && !is_list_of_lists(document) && !is_list_of_text_rows(document)) {
    throw InputError(
        document.place,
        fmt::format("this list is no board, which has each row as a list of its own; {}", import_advice));
  }
  Warnings warnings;
  const Tree& array = document.is_map() ? array_inside(document, warnings) : document;
  const bool has_layers = traits_of(board_for_array(document, hints)).drawn == Drawn::in_layers;
  const bool holds_many = holds_many_levels(array, hints, has_layers);
  Loaded loaded{.form = Form::array};
  if (!holds_many || array.items.size() == 1) {
    loaded.level = level_of_array(holds_many ? array.items[0] : array, hints, has_layers, warnings);
    return loaded;
  }
  if (array.items.size() > limits::levels_in_a_file)
    throw InputError(array.place,
                     fmt::format("the file is past the limit of {} levels", limits::levels_in_a_file));
  const auto shared_hints = std::make_shared<const Hints>(hints);
  for (const Tree& item : array.items) {
    const auto read = [item, shared_hints, has_layers, own_warnings = std::exchange(warnings, {})] {
      return level_of_array(item, *shared_hints, has_layers, own_warnings);
    };
    loaded.parts.push_back({std::to_string(loaded.parts.size() + 1), read});
  }
  return loaded;
}

bool has_listed_rows(const Tree& level) {
  bool found = false;
  for_each_grid(level,
                [&](const Tree& grid) { found = found || std::ranges::any_of(grid.items, &Tree::is_list); });
  return found;
}

void translate_marks(Tree& level, const Hints& hints) {
  for_each_grid(level, [&](Tree& grid) { translate_grid(grid, hints); });
}

}  // namespace tileproof
