#include "formats/sheet/layers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "formats/games.hpp"
#include "formats/json.hpp"
#include "formats/placement.hpp"
#include "formats/sheet/area.hpp"
#include "formats/sheet/cells.hpp"
#include "formats/sheet/headings.hpp"
#include "formats/sheet/marks.hpp"
#include "formats/sheet/notes.hpp"
#include "formats/sheet/tile_list.hpp"
#include "formats/sheet/unspaced.hpp"
#include "formats/tile_room.hpp"
#include "model/limits.hpp"
#include "model/slips.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

// Each is compared with all the others.
constexpr std::size_t most_layers = 200;

struct Layer {
  std::string sheet;  // its name, if it has a sheet to itself
  SheetGrid drawing;
  Tree offset;
  int top = 1;  // the number of the row at y = 0
};

// Of "Layer 2", "layer: 2" or "第2层".
std::optional<std::uint64_t> layer_number(const Record& row) {
  if (row.filled() > 3) return std::nullopt;
  const std::vector<std::string> cells = filled_cells(row);
  if (std::ranges::count_if(cells, [](const std::string& cell) { return integer_in(cell).has_value(); }) > 1)
    return std::nullopt;
  std::string text = loose_spelling(joined(cells, "").substr(0, limits::kind_bytes));
  std::erase_if(text, [](char sign) { return sign == ':' || sign == '=' || sign == '#'; });
  const std::size_t first = std::min(text.find_first_of("0123456789"), text.size());
  const std::size_t end = std::min(text.find_first_not_of("0123456789", first), text.size());
  const std::string rest = text.substr(0, first) + text.substr(end);
  const bool is_layer_line = (rest == "layer" && first > 0) || rest == "层" || rest == "第层";
  return is_layer_line ? whole_number(text.substr(first, end - first)) : std::nullopt;
}

// No key stands there, so these are kinds even if they are spelt like keys.
std::set<std::string> texts_after_first_cells(const std::vector<Layer>& layers) {
  std::set<std::string> texts;
  for (const Layer& layer : layers) {
    for (const Record& row : layer.drawing.rows) {
      const std::vector<std::string> cells = filled_cells(row);
      texts.insert(cells.begin() + 1, cells.end());
    }
  }
  return texts;
}

// Keeps its `offset`, and adds its other keys to those of the level.
void take_layer_keys(Layer& layer, const Hints& hints, const std::set<std::string>& kinds, Tree& keys) {
  for (const Tree& value : take_key_lines(layer.drawing.rows, hints, kinds).items) {
    const Tree* earlier = keys.find(value.key);
    if (value.key == "offset") {
      layer.offset = value;
    } else if (earlier != nullptr && json_line(*earlier) != json_line(value)) {
      throw InputError(value.key_place, fmt::format("another layer gives another '{}'", value.key));
    } else {
      keys.set(value.key, value);
    }
  }
}

class LayerReader {
 public:
  LayerReader(std::vector<Layer> layers, const Hints& hints, Level& level)
      : layers_(std::move(layers)),
        level_(level),
        context_{.hints = hints, .group_size = group_size(level.board), .is_layer = true} {}

  // One layer may be too small to show how the rows are written.
  void split_rows(bool may_be_piles) {
    std::vector<Record> all;
    for (const Layer& layer : layers_)
      all.insert(all.end(), layer.drawing.rows.begin(), layer.drawing.rows.end());
    split_unspaced_rows(all, context_, may_be_piles, level_.warnings);
    auto next = all.begin();
    for (Layer& layer : layers_) {
      for (Record& row : layer.drawing.rows) row = std::move(*next++);
      require_few_lines(layer.drawing.rows);
    }
  }

  // A layer may have any kind once, so its notes are told from its tiles by those of all the layers.
  void find_grids() {
    for (const Layer& layer : layers_) count_uses(layer, 1);
    require_few_texts();
    each_layer([&](Layer& layer) {
      count_uses(layer, -1);
      std::vector<Record>& rows = layer.drawing.rows;
      take_notes(rows, context_, level_.warnings);
      if (!rows.empty()) take_labels(rows, context_, level_.warnings);
      require_no_aligned_gaps(rows);
      require_no_notes(rows, context_, level_.warnings);
      count_uses(layer, 1);
    });
  }

  // For grids that follow each other in one sheet, where only their first rows can line them up.
  void line_up_blocks() {
    std::set<std::pair<int, int>> sizes;
    for (Layer& layer : layers_) {
      const std::vector<Record>& rows = layer.drawing.rows;
      if (rows.empty()) continue;
      settle_blank_rows(rows, layer.drawing.blank_rows, context_, level_.warnings);
      require_whole_rows(rows);
      layer.top = rows[0].number;
      sizes.emplace(columns_of(rows).end, height_of(rows));
    }
    const auto has_offset = [](const Layer& layer) { return !layer.offset.is_null(); };
    if (sizes.size() > 1 && std::ranges::none_of(layers_, has_offset)) {
      throw InputError(
          "the layers differ in size, so how do they lie on each other? Fill them out with . to one size, or "
          "put a "
          "line such as 'offset 0.5 0.5' under the line that names a layer");
    }
  }

  [[nodiscard]] std::vector<std::string> cells() const {
    std::vector<std::string> all;
    for (const Layer& layer : layers_)
      std::ranges::move(filled_cells(layer.drawing.rows), std::back_inserter(all));
    return all;
  }

  void fill() {
    infer_empty_mark(cells(), context_.hints);
    std::vector<std::map<Cell, Tree>> tiles;
    each_layer([&](const Layer& layer) { tiles.push_back(tiles_of(layer)); });
    const auto [across, down] = cell_size(tiles);
    std::vector<Tree> rows;
    for (int number = 0; number < std::ssize(layers_); ++number) {
      std::pair offset(0.0, 0.0);
      const Fields given = Fields::any(layers_[number].offset);
      given.read("x", offset.first, -limits::coordinate, limits::coordinate);
      given.read("y", offset.second, -limits::coordinate, limits::coordinate);
      for (auto& [cell, tile] : tiles[number]) {
        tile.set("x", offset.first + cell.col * across).set("y", offset.second + cell.row * down);
        rows.push_back(std::move(tile.set("layer", number)));
      }
    }
    if (rows.empty()) refuse_for_no_tiles(cells());
    fill_from_list(rows, context_.hints, level_);
  }

 private:
  template <class Work>
  void each_layer(const Work& work) {
    for (Layer& layer : layers_) within_sheet(layer.sheet, level_.warnings, [&] { work(layer); });
  }

  // Looking for notes takes many passes, and so many texts are too many tiles whatever the notes.
  void require_few_texts() const {
    constexpr int most_texts = 8 * limits::stack_tiles;
    int texts = 0;
    for (const auto& [text, uses] : context_.uses_elsewhere) texts += uses;
    if (texts > most_texts) require_tile_count(texts, {});
  }

  // A phrase alone in its row is a title, which may well stand on every sheet.
  void count_uses(const Layer& layer, int step) {
    for (const Record& row : layer.drawing.rows) {
      for (const std::string& cell : filled_cells(row)) {
        if (context_.names_a_kind(cell) && (row.filled() != 1 || !is_prose(cell)))
          context_.uses_elsewhere[unguarded(cell)] += step;
      }
    }
  }

  std::map<Cell, Tree> tiles_of(const Layer& layer) {
    std::map<Cell, Tree> tiles;
    for (const Record& row : layer.drawing.rows) {
      for (int c = 0; c < std::ssize(row.cells); ++c) {
        const Place place{row.line, c + 1};
        const std::string content =
            content_of(row.cells[c], context_.hints, cell_name(row, c), place, level_.warnings);
        if (!is_tile_content(content)) continue;
        if (++tile_count_ > limits::stack_tiles) require_tile_count(tile_count_, place);
        const std::string name =
            fmt::format("{}{}{}", layer.sheet, layer.sheet.empty() ? "" : "!", cell_name(row, c));
        const Tree kind{.type = Tree::Type::quoted, .place = place, .text = content};
        tiles[{row.number - layer.top, c}] =
            Tree{.type = Tree::Type::map, .place = place}.set("kind", kind).set("id", name);
      }
    }
    return tiles;
  }

  // A cell is a tile, unless the hints make a tile a few cells wide and the drawing leaves room for that.
  [[nodiscard]] std::pair<double, double> cell_size(const std::vector<std::map<Cell, Tree>>& layers) const {
    std::vector<DrawnCell> tiles;
    for (int layer = 0; layer < std::ssize(layers); ++layer) {
      for (const auto& [cell, tile] : layers[layer]) tiles.push_back({layer, cell});
    }
    const std::pair<double, double> size = context_.hints.tile.value_or(one_cell_a_tile);
    return is_size_in_cells(size, tiles) ? one_cell_a_tile : size;
  }

  std::vector<Layer> layers_;
  Level& level_;
  GridContext context_;
  std::size_t tile_count_ = 0;
};

Level read_layers(std::vector<Layer> layers, Tree keys, const Hints& given, Warnings warnings,
                  bool are_blocks) {
  if (layers.size() > most_layers)
    throw InputError(
        fmt::format("the level is past the limit of {} grids; give it one row a tile", most_layers));
  const std::set<std::string> kinds = texts_after_first_cells(layers);
  for (Layer& layer : layers)
    within_sheet(layer.sheet, warnings, [&] { take_layer_keys(layer, given, kinds, keys); });
  const Hints stated = hints_with(keys, given);
  const Hints hints = for_layers(stated);
  if (!stated.game.empty() && stated.game != hints.game) {
    throw InputError(fmt::format(
        "these grids are layers, but a {} level has one grid; say --game {}, or give each grid a file",
        stated.game, hints.game));
  }
  Level level = start_level(keys, hints);
  level.warnings = std::move(warnings);
  LayerReader reader(std::move(layers), hints, level);
  reader.split_rows(!are_blocks);
  reader.find_grids();
  if (are_blocks) reader.line_up_blocks();
  reader.fill();
  finish_level(keys, hints, level);
  return level;
}

// What comes before the first layer's line must not be a layer that lacks its own.
void require_no_tiles(const SheetGrid& head, const std::vector<Record>& all, const Hints& hints) {
  const GridContext context{.hints = hints};
  const Census census(all, context);
  for (const Record& row : head.rows) {
    if (std::ranges::any_of(filled_cells(row), [&](const std::string& cell) { return census.is_lone(cell); }))
      continue;
    throw InputError({row.line, 1},
                     "is this row part of a layer? If so put a line such as 'layer 0' above it, and "
                     "otherwise start it with //");
  }
}

}  // namespace

bool has_layer_lines(const std::vector<Record>& records, const Hints& hints) {
  const auto lines =
      std::ranges::count_if(records, [](const Record& row) { return layer_number(row).has_value(); });
  if (hints.game.empty() || for_layers(hints).game == hints.game) return lines > 0;
  // In another game's grid, one alone may be a title, and the word may be a kind.
  const auto has_it_as_kind = [](const Record& row) {
    return !layer_number(row) && std::ranges::count(row.cells, "layer", lower_case) > 0;
  };
  return lines > 1 && std::ranges::none_of(records, has_it_as_kind);
}

Level read_layer_blocks(const std::vector<Record>& records, const Hints& hints) {
  const auto is_layer_line = [](const Record& row) { return layer_number(row).has_value(); };
  const auto first = std::ranges::find_if(records, is_layer_line);
  std::map<std::uint64_t, Layer> numbered;
  for (auto line = first; line != records.end();) {
    const auto next = std::find_if(line + 1, records.end(), is_layer_line);
    Layer layer{.drawing = drawing_of({line + 1, next})};
    if (!numbered.emplace(*layer_number(*line), std::move(layer)).second)
      throw InputError({line->line, 1},
                       "an earlier layer has this number; if these are two levels, give each a file");
    line = next;
  }
  std::vector<Layer> layers;
  layers.reserve(numbered.size());
  for (auto& [number, layer] : numbered) layers.push_back(std::move(layer));
  const SheetGrid head = drawing_of({records.begin(), first});
  require_no_tiles(head, records, hints);
  Warnings warnings;
  Tree keys = read_key_lines(head.rows, warnings);
  return read_layers(std::move(layers), std::move(keys), hints, std::move(warnings), true);
}

Level read_layer_sheets(const std::vector<Sheet>& sheets, const Hints& hints) {
  std::vector<Layer> layers;
  Warnings warnings;
  for (const Sheet& sheet : sheets) {
    Layer& layer = layers.emplace_back(Layer{.sheet = sheet.name});
    within_sheet(layer.sheet, warnings, [&] {
      std::vector<Record> records = sheet.records;
      drop_remarks(records);
      std::erase_if(records, [](const Record& row) { return layer_number(row).has_value(); });
      layer.drawing = drawing_of(std::move(records));
    });
  }
  return read_layers(std::move(layers), Tree::map(), hints, {}, false);
}

void fill_from_one_layer(SheetGrid drawing, const Hints& hints, Level& level) {
  LayerReader reader({{.drawing = std::move(drawing)}}, hints, level);
  reader.split_rows(false);
  reader.find_grids();
  if (std::ranges::none_of(reader.cells(),
                           [&](const std::string& cell) { return hints.meaning_of(cell) == "?"; })) {
    throw InputError(
        fmt::format("a {} level needs one row a tile, under a header with x, y, layer and kind, or a line "
                    "such as 'layer 1' above "
                    "each layer's grid; for a mask of one layer, say what marks a tile, as in --blank 1",
                    game_name(level.board)));
  }
  reader.line_up_blocks();
  reader.fill();
}

}  // namespace tileproof
