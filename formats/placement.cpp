#include "formats/placement.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/link/board.hpp"
#include "formats/match3/board.hpp"
#include "model/limits.hpp"
#include "model/support/text.hpp"

namespace tileproof {

void place_all(const std::vector<Placement>& placements, Level& level) {
  auto* link = std::get_if<LinkBoard>(&level.board);
  auto* match3 = std::get_if<Match3Board>(&level.board);
  if (link == nullptr && match3 == nullptr)
    throw InputError(fmt::format("a sheet or a map cannot hold a level of {}; write it as YAML or JSON",
                                 game_name(level.board)));
  if (std::ranges::none_of(placements, [](const Placement& p) { return LinkBoard::is_tile(p.content); }))
    throw InputError("the level has no tiles");
  const auto [top, bottom] =
      std::ranges::minmax(placements, {}, [](const Placement& p) { return p.cell.row; });
  const auto [left, right] =
      std::ranges::minmax(placements, {}, [](const Placement& p) { return p.cell.col; });
  const int width = right.cell.col - left.cell.col + 1;
  const int height = bottom.cell.row - top.cell.row + 1;
  require_grid_size(width, height, link != nullptr ? limits::link_side : limits::match3_side, {});

  Grid grid(height, std::vector<std::string>(width, "."));
  std::vector<std::string> names(static_cast<std::size_t>(width) * height);
  std::vector<Place> places(names.size());
  std::vector<Place> rows(height);
  for (const Placement& p : placements) {
    if (p.content == ".") continue;
    const int row = p.cell.row - top.cell.row;
    const int col = p.cell.col - left.cell.col;
    std::string& cell = grid[row][col];
    const std::string content = joined(words(p.content), "_");  // a grid separates its cells with spaces
    require_cell(content, p.place);
    if (cell == ".") {
      cell = content;
    } else if (match3 != nullptr && (content.starts_with('+') || cell.starts_with('+'))) {
      cell.insert(content.starts_with('+') ? cell.size() : 0, content);
    } else {
      throw InputError(
          p.place,
          fmt::format(
              "two tiles lie in one cell: {} and {}; in Tiled, give a backdrop's layer the property 'ignore'",
              printable(names[row * width + col]), printable(p.name)));
    }
    names[row * width + col] = p.name;
    places[row * width + col] = rows[row] = p.place;
  }
  if (link != nullptr) {
    set_grid(*link, grid);
    link->names = std::move(names);
    for (const Cell cell : tile_cells(*link))
      level.tile_places.push_back(places[cell.row * width + cell.col]);
    return;
  }
  for (std::vector<std::string>& row : grid) std::ranges::replace(row, ".", "#");
  set_grid(*match3, grid, rows);
  complete_board(*match3, {}, level.warnings);
}

}  // namespace tileproof
