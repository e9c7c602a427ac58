#include "formats/link/format.hpp"
#include "model/limits.hpp"
#include "model/support/text.hpp"

namespace tileproof {

std::vector<std::string_view> board_keys(const LinkBoard& /*board*/) { return {"grid"}; }

std::vector<std::string_view> rule_keys(const LinkBoard& /*board*/) {
  return {"turns", "outside", "gravity"};
}

void read_rules(const Tree& rules, LinkBoard& board) {
  const Fields fields(rules, rule_keys(board));
  fields.read("turns", board.rules.turns, 0, limits::turns);
  fields.read("outside", board.rules.outside);
  if (const Tree* gravity = fields.find("gravity")) {
    board.rules.gravity =
        static_cast<Gravity>(as_choice(*gravity, {gravity_names.begin(), gravity_names.end()}));
  }
}

void set_grid(LinkBoard& board, const Grid& grid) {
  board.height = static_cast<int>(grid.size());
  board.width = static_cast<int>(grid[0].size());
  board.cells.clear();
  for (const auto& row : grid) {
    for (const std::string& cell : row) board.cells.push_back(cell == "?" ? "" : cell);
  }
}

void read_board(const Fields& level, LinkBoard& board, Warnings& /*warnings*/) {
  set_grid(board, read_grid(level.required("grid"), limits::link_side));
}

void write_board(const LinkBoard& board, Tree& level) {
  const LinkRules& rules = board.rules;
  level.set("rules", Tree::map()
                         .set("turns", rules.turns)
                         .set("outside", rules.outside)
                         .set("gravity", name_of(rules.gravity)));
  Grid grid(board.height);
  for (int i = 0; i < std::ssize(board.cells); ++i) {
    grid[i / board.width].push_back(board.cells[i].empty() ? "?" : board.cells[i]);
  }
  level.set("grid", grid_tree(grid));
}

std::vector<Place> tile_places(const Tree& level, const LinkBoard& board) {
  const std::vector<Place> rows = row_places(*level.find("grid"));
  std::vector<Place> places;
  for (const Cell cell : tile_cells(board)) places.push_back(rows[cell.row]);
  return places;
}

}  // namespace tileproof
