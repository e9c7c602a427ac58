
#include <fmt/format.h>

#include <algorithm>

#include "formats/deck.hpp"
#include "formats/design.hpp"
#include "formats/fields.hpp"
#include "formats/grid.hpp"
#include "formats/stack/format.hpp"
#include "model/limits.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

// Each row starts half a tile to the left of the one below. The covers are spelt out, since rows of uneven
// length could otherwise cover across a row between them.
StackBoard read_rows(const Tree& rows, StackBoard board) {
  board.tile_width = board.tile_height = 2;
  const int count = static_cast<int>(as_list(rows).size());
  int below = 0;
  for (int layer = 0; layer < count; ++layer) {
    const int length = as_integer(rows.items[layer], 1, limits::stack_tiles);
    const int first = static_cast<int>(board.tiles.size());
    require_tile_count(first + length, rows.place);
    for (int i = 0; i < length; ++i) {
      board.tiles.push_back({.x = 2.0 * i + count - 1 - layer, .y = 0, .layer = layer});
      if (i > 0 && i - 1 < below) board.covers.push_back({first + i, first - below + i - 1});
      if (i < below) board.covers.push_back({first + i, first - below + i});
    }
    below = length;
  }
  require_tile_count(board.tiles.size(), rows.place);
  return board;
}

void read_mask(const Tree& value, const Fields& layout, StackDesign& design) {
  for (const auto& row : read_grid(value, limits::design_side)) {
    auto& cells = design.mask.emplace_back();
    for (const std::string& cell : row) {
      if (cell == "#")
        throw InputError(value.place,
                         "in a mask, # could be a tile or a hole; draw tiles as ? and gaps as .");
      cells.push_back(cell != ".");
    }
  }
  const auto width = static_cast<int>(design.mask[0].size());
  const auto height = static_cast<int>(design.mask.size());
  if (width > design.width || height > design.height) {
    throw InputError(value.place,
                     fmt::format("the mask is {} by {}, but the screen is {} by {}; set 'width' and 'height'",
                                 width, height, design.width, design.height));
  }
  const auto is_mirrored = [](const std::vector<bool>& row) {
    return std::equal(row.begin(), row.end(), row.rbegin());
  };
  if (layout.find("symmetry") == nullptr && !std::ranges::all_of(design.mask, is_mirrored)) {
    design.symmetry = Symmetry::none;
  }
}

StackDesign read_design(const Fields& layout, const DeckSpec& deck) {
  StackDesign design{.tiles = total_tiles(deck.counts)};
  if (design.tiles == 0 || layout.find("tiles") != nullptr) {
    design.tiles = as_integer(layout.required("tiles"), 1, limits::stack_tiles);
  }
  require_tile_count(design.tiles, deck.place);
  design.layers = as_integer(layout.required("layers"), 1, limits::design_layers);
  layout.read("width", design.width, 1, limits::design_side);
  layout.read("height", design.height, 1, limits::design_side);
  if (const Tree* symmetry = layout.find("symmetry")) {
    design.symmetry = read_symmetry(*symmetry);
  }
  if (const Tree* towers = layout.find("towers")) design.towers = as_integer(*towers, 0, 16);
  if (const Tree* piles = layout.find("piles")) design.piles = as_integer(*piles, 0, 4);
  layout.exclude("mask", "shapes");
  if (const Tree* mask = layout.find("mask")) read_mask(*mask, layout, design);
  if (const Tree* shapes = layout.find("shapes")) {
    design.shapes_place = shapes->place;
    for (const Tree& shape : shapes->is_scalar() ? std::vector{*shapes} : as_list(*shapes)) {
      design.shapes.push_back(lower_case(as_text(shape)));
    }
  }
  return design;
}

}  // namespace

void read_plan(const Fields& fields, StackPlan& /*plan*/, Chapter& chapter) {
  read_kinds_to_deal(fields, chapter);
  refuse_goal(fields, StackBoard::game);
}

// `rows`, or a design, which may take its number of tiles from the deck.
void read_layout(const Tree& value, StackPlan& plan, Chapter& chapter) {
  const Fields layout(value, {"tiles", "layers", "width", "height", "shapes", "mask", "symmetry", "towers",
                              "piles", "rows", "file", "files"});
  if (const Tree* rows = layout.find("rows")) {
    for (const Tree& other : value.items) {
      if (&other != rows) layout.exclude("rows", other.key);
    }
    chapter.layouts.push_back({.board = read_rows(*rows, plan.rules)});
  } else {
    plan.design = read_design(layout, chapter.deck);
  }
}

}  // namespace tileproof
