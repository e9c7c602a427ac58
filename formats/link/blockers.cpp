#include "formats/link/blockers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "model/limits.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

void require_on_grid(Cell cell, Place place, const LinkBoard& board) {
  if (cell.row < board.height && cell.col < board.width) return;
  throw InputError(
      place, fmt::format("{} lies outside the grid, whose last cell is {}; rows and columns count from 0",
                         cell_text(cell), cell_text({board.height - 1, board.width - 1})));
}

Cell read_cell(const Tree& value) {
  const std::vector<std::string> parts = split(joined(words(value.text), ""), ',');
  const auto row = parts.size() == 2 ? whole_number(parts[0]) : std::nullopt;
  const auto col = parts.size() == 2 ? whole_number(parts[1]) : std::nullopt;
  if (!row || !col || std::max(*row, *col) > limits::coordinate)
    refuse_value(value, "a row and a column in quotes, such as \"0,1\"");
  return {static_cast<int>(*row), static_cast<int>(*col)};
}

void insert_in_order(Cell cell, std::vector<Cell>& cells) {
  const auto place = std::ranges::lower_bound(cells, cell);
  if (place == cells.end() || *place != cell) cells.insert(place, cell);
}

Zone read_zone(const Tree& value) {
  const Fields fields(value, {"top", "left", "bottom", "right", "gravity"});
  const auto edge = [&](const char* key) { return as_integer(fields.required(key), 0, limits::coordinate); };
  return {edge("top"), edge("left"), edge("bottom"), edge("right"), read_gravity(fields.required("gravity"))};
}

std::string zone_text(const Zone& zone) {
  return fmt::format("the zone from {} to {}", cell_text({zone.top, zone.left}),
                     cell_text({zone.bottom, zone.right}));
}

Tree cells_tree(const std::vector<Cell>& cells) {
  Tree list = Tree::list();
  for (const Cell cell : cells) list.items.push_back(Tree::of(cell_text(cell)));
  return list;
}

}  // namespace

Gravity read_gravity(const Tree& value) {
  return static_cast<Gravity>(as_choice(value, {gravity_names.begin(), gravity_names.end()}));
}

void add_ice(Cell cell, Place place, LinkBoard& board) {
  require_on_grid(cell, place, board);
  if (!LinkBoard::is_tile(board.at(cell)))
    throw InputError(place, fmt::format("there is no tile at {} to be frozen", cell_text(cell)));
  insert_in_order(cell, board.frozen);
}

void add_stone(Cell cell, Place place, LinkBoard& board) {
  require_on_grid(cell, place, board);
  if (board.at(cell) != LinkBoard::wall)
    throw InputError(
        place, fmt::format("a stone is a wall that falls, so the grid needs a # at {}", cell_text(cell)));
  insert_in_order(cell, board.stones);
}

void add_zone(const Zone& zone, Place place, LinkBoard& board, Warnings& warnings) {
  if (board.zones.size() == board.cells.size()) throw InputError(place, "there are more zones than cells");
  if (board.zones.empty() && board.rules.gravity != Gravity::none) {
    warnings.push_back(
        {place,
         fmt::format("the zones replace the gravity '{}' of the rules, and a cell in none of them is still",
                     name_of(board.rules.gravity))});
  }
  if (zone.is_empty()) {
    warnings.push_back({place, zone_text(zone) + " holds no cell"});
  } else {
    require_on_grid({zone.bottom, zone.right}, place, board);
  }
  for (const Zone& other : board.zones) {
    const Cell corner{std::max(zone.top, other.top), std::max(zone.left, other.left)};
    if (zone.holds(corner) && other.holds(corner))
      throw InputError(place, fmt::format("{} overlaps {}", zone_text(zone), zone_text(other)));
  }
  board.zones.push_back(zone);
}

void read_blockers(const Fields& level, LinkBoard& board, Warnings& warnings) {
  for (const Tree& cell : as_list(level.optional("frozen"))) add_ice(read_cell(cell), cell.place, board);
  for (const Tree& cell : as_list(level.optional("stones"))) add_stone(read_cell(cell), cell.place, board);
  for (const Tree& zone : as_list(level.optional("zones")))
    add_zone(read_zone(zone), zone.place, board, warnings);
  if (has_blockers(board)) warn_if_format_1(level, "its blockers", warnings);
}

void write_blockers(const LinkBoard& board, Tree& level) {
  if (has_blockers(board)) level.set("format", extended_format_version);
  if (!board.frozen.empty()) level.set("frozen", cells_tree(board.frozen));
  if (!board.stones.empty()) level.set("stones", cells_tree(board.stones));
  Tree zones = Tree::list();
  for (const Zone& zone : board.zones) {
    Tree item = Tree::map().set("top", zone.top).set("left", zone.left).set("bottom", zone.bottom);
    zones.items.push_back(item.set("right", zone.right).set("gravity", name_of(zone.gravity)));
  }
  if (!zones.items.empty()) level.set("zones", std::move(zones));
}

}  // namespace tileproof
