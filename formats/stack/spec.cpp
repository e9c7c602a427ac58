#include <fmt/format.h>

#include <algorithm>

#include "formats/deck.hpp"
#include "formats/fields.hpp"
#include "formats/stack/design.hpp"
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

// Ends that are only rough go to the nearest whole group. Those of a range go inwards.
Range in_whole_groups(Range tiles, int group, bool is_rough, Place place) {
  const auto nearest = [&](int count) { return std::max(1, (count + group / 2) / group) * group; };
  if (is_rough) return {nearest(tiles.min), nearest(tiles.max)};
  if (!tiles.is_open()) return tiles;
  const Range whole{(tiles.min + group - 1) / group * group, tiles.max / group * group};
  if (whole.min > whole.max) require_whole_groups(tiles.min, group, "", place);
  return whole;
}

void read_size(const Fields& layout, const Chapter& chapter, StackPlan& plan) {
  const int group = plan.rules.group_size();
  const int in_deck = total_tiles(chapter.deck.counts);
  if (layout.find("tiles") != nullptr || (in_deck == 0 && !plan.design.like)) {
    const Tree& tiles = layout.required("tiles");
    plan.tiles = in_whole_groups(as_range(tiles, 1, limits::stack_tiles), group,
                                 chapter.has_curve_for("tiles"), tiles.place);
    if (plan.tiles.min <= in_deck && in_deck <= plan.tiles.max) plan.tiles = {in_deck, in_deck};
  } else if (in_deck > 0) {
    plan.tiles = {in_deck, in_deck};
  } else {
    plan.tiles = in_whole_groups(plan.design.like->tiles, group, true, {});
  }
  require_tile_count(plan.tiles.max, in_deck > 0 ? chapter.deck.place : layout.tree().place);
  const Tree* layers = layout.find("layers");
  plan.layers = layers != nullptr ? as_range(*layers, 1, limits::design_layers) : Range{};
}

}  // namespace

void read_plan(const Fields& fields, StackPlan& /*plan*/, Chapter& chapter) {
  read_kinds_to_deal(fields, chapter);
  refuse_goal(fields, StackBoard::game);
}

// `rows`, or a design, which may take its number of tiles from the deck.
void read_layout(const Tree& value, StackPlan& plan, Chapter& chapter) {
  std::vector<std::string_view> keys = design_keys();
  keys.insert(keys.end(), {"tiles", "layers", "rows", "file", "files"});
  const Fields layout(value, keys);
  if (const Tree* rows = layout.find("rows")) {
    for (const Tree& other : value.items) {
      if (&other != rows) layout.exclude("rows", other.key);
    }
    chapter.layouts.push_back({.board = read_rows(*rows, plan.rules)});
  } else {
    plan.design = read_design(layout);
    read_size(layout, chapter, plan);
  }
}

}  // namespace tileproof
