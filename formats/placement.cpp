#include "formats/placement.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/grid.hpp"
#include "model/limits.hpp"
#include "model/text.hpp"

namespace tileproof {

void place_all(const std::vector<Placement>& placements, LinkBoard& board) {
  if (std::ranges::none_of(placements, [](const Placement& p) { return LinkBoard::is_tile(p.content); })) {
    throw InputError("the level has no tiles");
  }
  const auto [top, bottom] =
      std::ranges::minmax(placements, {}, [](const Placement& p) { return p.cell.row; });
  const auto [left, right] =
      std::ranges::minmax(placements, {}, [](const Placement& p) { return p.cell.col; });
  board.width = right.cell.col - left.cell.col + 1;
  board.height = bottom.cell.row - top.cell.row + 1;
  require_grid_size(board.width, board.height, limits::link_side, {});
  board.cells.assign(static_cast<std::size_t>(board.width) * board.height, ".");
  board.names.assign(board.cells.size(), "");
  for (const Placement& p : placements) {
    const int index = (p.cell.row - top.cell.row) * board.width + p.cell.col - left.cell.col;
    if (p.content == ".") continue;
    if (board.cells[index] != ".") {
      throw InputError(
          p.place,
          fmt::format(
              "two tiles lie in one cell: {} and {}; in Tiled, give a backdrop's layer the property 'ignore'",
              printable(board.names[index]), printable(p.name)));
    }
    // A grid separates its cells with spaces.
    const std::string content = joined(words(p.content), "_");
    require_cell(content, p.place);
    board.cells[index] = content == "?" ? "" : content;
    board.names[index] = p.name;
  }
}

}  // namespace tileproof
