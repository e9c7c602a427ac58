#include <fmt/format.h>

#include "formats/link/blockers.hpp"
#include "formats/link/format.hpp"
#include "model/limits.hpp"
#include "model/support/text.hpp"
#include "model/version.hpp"

namespace tileproof {
namespace {

// Exports say -1 for `unlimited`, since in Unity's JsonUtility a field has one type.
int read_reshuffles(const Tree& value) {
  if (lower_case(value.text) == "unlimited") return LinkRules::unlimited;
  try {
    return as_integer(value, LinkRules::unlimited, limits::reshuffles);
  } catch (const InputError&) {
    refuse_value(value, fmt::format("'unlimited' or a whole number from 0 to {}", limits::reshuffles));
  }
}

int read_time_limit(const Tree& value) {
  if (says_auto(value)) {
    throw InputError(value.place,
                     "only a spec can have 'time_limit: auto'; give the seconds, or have `tileproof tune` "
                     "choose them");
  }
  try {
    return as_integer(value, 0, limits::time_limit);
  } catch (const InputError&) {
    refuse_value(value, fmt::format("a whole number of seconds up to {}, or 0 for none", limits::time_limit));
  }
}

}  // namespace

bool says_auto(const Tree& value) { return lower_case(value.text) == "auto"; }

std::vector<std::string_view> board_keys(const LinkBoard& /*board*/) {
  return {"grid", "frozen", "stones", "zones"};
}

std::vector<std::string_view> rule_keys(const LinkBoard& /*board*/) {
  return {"turns", "outside", "gravity", "reshuffles", "time_limit"};
}

void read_rules(const Tree& rules, LinkBoard& board) {
  const Fields fields(rules, rule_keys(board));
  fields.read("turns", board.rules.turns, 0, limits::turns);
  fields.read("outside", board.rules.outside);
  if (const Tree* gravity = fields.find("gravity")) board.rules.gravity = read_gravity(*gravity);
  if (const Tree* reshuffles = fields.find("reshuffles"))
    board.rules.reshuffles = read_reshuffles(*reshuffles);
  if (const Tree* limit = fields.find("time_limit")) board.rules.time_limit = read_time_limit(*limit);
}

void set_grid(LinkBoard& board, const Grid& grid) {
  board.height = static_cast<int>(grid.size());
  board.width = static_cast<int>(grid[0].size());
  board.cells.clear();
  for (const auto& row : grid) {
    for (const std::string& cell : row) board.cells.push_back(cell == "?" ? "" : cell);
  }
}

void read_board(const Fields& level, LinkBoard& board, Warnings& warnings) {
  set_grid(board, read_grid(level.required("grid"), limits::link_side));
  read_blockers(level, board, warnings);
  if (board.rules.has_reshuffles_or_clock())
    warn_if_format_1(level, "'reshuffles' and 'time_limit'", warnings);
}

void write_board(const LinkBoard& board, Tree& level) {
  const LinkRules& rules = board.rules;
  Tree tree = Tree::map();
  tree.set("turns", rules.turns).set("outside", rules.outside).set("gravity", name_of(rules.gravity));
  if (rules.has_reshuffles_or_clock()) {
    tree.set("reshuffles", rules.reshuffles).set("time_limit", rules.time_limit);
    level.set("format", extended_format_version);
  }
  level.set("rules", std::move(tree));
  Grid grid(board.height);
  for (int i = 0; i < std::ssize(board.cells); ++i) {
    grid[i / board.width].push_back(board.cells[i].empty() ? "?" : board.cells[i]);
  }
  level.set("grid", grid_tree(grid));
  write_blockers(board, level);
}

std::vector<Place> tile_places(const Tree& level, const LinkBoard& board) {
  const std::vector<Place> rows = row_places(*level.find("grid"));
  std::vector<Place> places;
  for (const Cell cell : tile_cells(board)) places.push_back(rows[cell.row]);
  return places;
}

}  // namespace tileproof
