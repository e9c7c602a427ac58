#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "formats/deck.hpp"
#include "formats/edge/format.hpp"
#include "formats/grid.hpp"
#include "model/limits.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

// A list, or text with spaces between the items.
std::vector<Tree> items_of(const Tree& value) {
  if (!value.is_scalar()) return as_list(value);
  std::vector<Tree> items;
  for (std::string& word : words(value.text))
    items.push_back({.type = Tree::Type::quoted, .place = value.place, .text = std::move(word)});
  return items;
}

std::string known_id(const std::string& id, const EdgeBoard& board, Place place) {
  if (board.find_tile(id) != nullptr) return id;
  throw InputError(
      place,
      fmt::format("unknown tile {}; the base tiles are the capitals A to X, and 'tiles' may define more",
                  in_quotes(id)));
}

EdgeTile read_own_tile(const Tree& value, const EdgeBoard& board) {
  const Fields fields(value, {"id", "edges", "cities", "roads", "fields", "pennant", "cloister"});
  TileSketch sketch{.id = as_kind(fields.required("id")), .edges = as_text(fields.required("edges"))};
  if (words(sketch.id) != std::vector{sketch.id} || sketch.id.find_first_of("/.#?,") != std::string::npos)
    refuse_value(fields.required("id"), "a word without / . # ? or a comma");
  if (board.find_tile(sketch.id) != nullptr)
    throw InputError(value.place, "there is a tile " + in_quotes(sketch.id) + " already; choose another id");
  for (const auto& [key, parts] : {std::pair("cities", &sketch.cities), std::pair("roads", &sketch.roads),
                                   std::pair("fields", &sketch.fields)}) {
    for (const Tree& item : items_of(fields.optional(key))) {
      for (std::string& part : split(as_text(item), '|')) parts->push_back(std::move(part));
    }
    std::erase(*parts, "-");
  }
  fields.read("pennant", sketch.pennant);
  fields.read("cloister", sketch.cloister);
  try {
    return tile_from(sketch);
  } catch (const InputError& error) {
    throw InputError(value.place,
                     fmt::format("the tile {} is inconsistent: {}", in_quotes(sketch.id), error.what()));
  }
}

void require_matching(const EdgeBoard& board, const std::vector<Place>& rows) {
  std::map<Cell, EdgeTile> tiles;
  for (const LaidTile& laid : board.down) {
    const EdgeTile& tile = tiles[laid.cell] = board.find_tile(laid.id)->turned(laid.turns);
    for (int side = 0; side < 4; ++side) {
      const auto other = tiles.find(beside(laid.cell, side));
      if (other == tiles.end() || other->second.edge((side + 2) % 4) == tile.edge(side)) continue;
      throw InputError(rows[laid.cell.row],
                       fmt::format("the tiles at {} and {} do not match where they touch",
                                   cell_text(other->first), cell_text(laid.cell)));
    }
  }
}

}  // namespace

std::vector<std::string_view> board_keys(const EdgeBoard& /*board*/) {
  return {"grid", "goal", "tiles", "bag"};
}
std::vector<std::string_view> rule_keys(const EdgeBoard& /*board*/) {
  return {"players", "followers", "fields", "unfinished", "discard"};
}

void read_rules(const Tree& rules, EdgeBoard& board) {
  const Fields fields(rules, rule_keys(board));
  fields.read("players", board.rules.players, 1, EdgeRules::most_players);
  fields.read("followers", board.rules.followers, 0, limits::followers);
  fields.read("fields", board.rules.fields);
  fields.read("unfinished", board.rules.unfinished);
  fields.read("discard", board.rules.discard);
}

void read_own_tiles(const Tree& value, EdgeBoard& board) {
  if (as_list(value).size() > limits::edge_tiles)
    refuse_value(value, fmt::format("at most {} tiles", limits::edge_tiles));
  for (const Tree& item : value.items) board.own_tiles.push_back(read_own_tile(item, board));
}

std::vector<KindCount> read_bag(const Tree& value, const EdgeBoard& board) {
  std::vector<std::string> ids;
  const bool has_counts = value.is_map() || (!value.items.empty() && value.items[0].is_map());
  if (!has_counts) std::ranges::transform(items_of(value), std::back_inserter(ids), as_text);
  std::vector<KindCount> bag = has_counts ? read_counts(value) : KindIndex(ids).kinds;
  for (const KindCount& entry : bag) known_id(entry.kind, board, value.place);
  if (bag.empty() || total_tiles(bag) > 100 * limits::edge_tiles)
    refuse_value(value, fmt::format("1 to {} tiles", 100 * limits::edge_tiles));
  return bag;
}

void read_area(const Tree& grid, EdgeBoard& board) {
  if (!grid.is_map() && grid.items.empty() && words(grid.text).empty()) return;
  const Grid cells = read_grid(grid, limits::edge_side);
  const std::vector<Place> rows = row_places(grid);
  board.height = static_cast<int>(cells.size());
  board.width = static_cast<int>(cells[0].size());
  board.down.clear();
  for (int i = 0; i < board.width * board.height; ++i) {
    const Cell cell{i / board.width, i % board.width};
    const std::string& text = cells[cell.row][cell.col];
    board.holes.push_back(text == "#");
    if (text == "#" || text == "." || text == "?") continue;
    const std::vector<std::string> parts = split(text, '/');
    const std::uint64_t turns = parts.size() == 1 ? 0 : whole_number(parts[1]).value_or(4);
    if (parts.size() > 2 || turns > 3)
      throw InputError(rows[cell.row],
                       "a tile on the grid is ID/turns with 0 to 3 turns, as in D/1, not " + in_quotes(text));
    board.down.push_back({cell, known_id(parts[0], board, rows[cell.row]), static_cast<int>(turns)});
  }
  if (board.down.empty())
    throw InputError(grid.place, "the grid has no tile for the first to touch; put one down, as in D/0");
  require_matching(board, rows);
}

void read_board(const Fields& level, EdgeBoard& board, Warnings& /*warnings*/) {
  read_own_tiles(level.optional("tiles"), board);
  read_area(level.optional("grid"), board);
  const Tree& deck = level.required("deck");
  for (const Tree& item : items_of(deck))
    board.deck.push_back(as_text(item) == "?" ? "" : known_id(item.text, board, item.place));
  if (board.deck.empty()) refuse_value(deck, "a list of tiles, such as [U, E, V]");
  if (board.deck.size() + board.down.size() > limits::edge_tiles)
    throw InputError(deck.place, fmt::format("the deck and the tiles already down are past the limit of {}",
                                             limits::edge_tiles));
  if (const auto blanks = std::ranges::count(board.deck, ""); blanks > 0) {
    board.bag = level.find("bag") != nullptr ? read_bag(level.required("bag"), board) : base_bag();
    if (blanks > total_tiles(board.bag))
      throw InputError(deck.place, fmt::format("{} cannot be drawn from a bag of {}", counted(blanks, "tile"),
                                               total_tiles(board.bag)));
  }
  const Fields goal(level.optional("goal"), {"score", "closed"});
  goal.read("score", board.goal.score, 0, limits::goal);
  goal.read("closed", board.goal.closed);
}

void write_board(const EdgeBoard& board, Tree& level) {
  const EdgeRules& rules = board.rules;
  level.set("rules", Tree::map()
                         .set("players", rules.players)
                         .set("followers", rules.followers)
                         .set("fields", rules.fields)
                         .set("unfinished", rules.unfinished)
                         .set("discard", rules.discard));
  level.set("goal", Tree::map().set("score", board.goal.score).set("closed", board.goal.closed));
  Tree tiles = Tree::list();
  for (const EdgeTile& tile : board.own_tiles) {
    const TileSketch sketch = sketch_of(tile);
    tiles.items.push_back(Tree::map()
                              .set("id", sketch.id)
                              .set("edges", sketch.edges)
                              .set("cities", sketch.cities)
                              .set("roads", sketch.roads)
                              .set("fields", sketch.fields)
                              .set("pennant", sketch.pennant)
                              .set("cloister", sketch.cloister));
  }
  Grid grid(board.height);
  const std::vector<std::string> cells = area_cells(board);
  for (int i = 0; i < std::ssize(cells); ++i) grid[i / board.width].push_back(cells[i]);
  std::vector<std::string> deck = board.deck;
  std::ranges::replace(deck, "", "?");
  level.set("tiles", std::move(tiles)).set("grid", grid_tree(grid)).set("deck", deck);
  if (deck != board.deck) level.set("bag", deck_tree(board.bag));
}

std::vector<Place> tile_places(const Tree& level, const EdgeBoard& /*board*/) {
  return item_places(Fields::any(level).optional("deck"));
}

}  // namespace tileproof
