#include "formats/link/board.hpp"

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

void read_layout(const Tree& value, const LinkBoard& rules, Chapter& chapter) {
  const Fields layout(value, {"width", "height", "grid", "file", "files"});
  layout.exclude("grid", "width");
  layout.exclude("grid", "height");
  LinkBoard board = rules;
  if (const Tree* grid = layout.find("grid")) {
    set_grid(board, read_grid(*grid, limits::link_side));
    if (blank_tiles(board).empty())
      throw InputError(grid->place, "the grid has no ? for a tile to be dealt on");
  } else {
    const std::vector<std::string> row(as_integer(layout.required("width"), 1, limits::link_side), "?");
    set_grid(board, Grid(as_integer(layout.required("height"), 1, limits::link_side), row));
  }
  chapter.layout = FixedLayouts{{.board = std::move(board)}};
}

}  // namespace tileproof
