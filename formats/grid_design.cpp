#include "formats/grid_design.hpp"

#include "formats/edge/board.hpp"
#include "formats/match3/board.hpp"
#include "model/limits.hpp"

namespace tileproof {
namespace {

// The drawn grid, which leaves nothing to design.
const Tree* lone_grid(const Fields& layout) {
  const Tree* grid = layout.find("grid");
  for (const Tree& other : layout.tree().items) {
    if (grid != nullptr && &other != grid) layout.exclude("grid", other.key);
  }
  return grid;
}

GridDesign read_outlined_design(const Fields& layout, int shortest_side, int longest_side) {
  GridDesign design{.width = as_integer(layout.required("width"), shortest_side, longest_side),
                    .height = as_integer(layout.required("height"), shortest_side, longest_side)};
  if (const Tree* shapes = layout.find("shapes")) {
    design.outlines.clear();
    for (const Tree& shape : shapes->is_scalar() ? std::vector{*shapes} : as_list(*shapes)) {
      design.outlines.push_back(
          static_cast<Outline>(as_choice(shape, {outline_names.begin(), outline_names.end()})));
    }
    if (design.outlines.empty()) refuse_value(*shapes, "at least one shape");
  }
  return design;
}

}  // namespace

void read_layout(const Tree& value, const Match3Board& rules, Chapter& chapter) {
  const Fields layout(value, {"width", "height", "shapes", "symmetry", "jelly", "jelly_layers", "locks",
                              "blockers", "blocker_hits", "grid", "file", "files"});
  if (const Tree* grid = lone_grid(layout)) {
    Match3Board board = rules;
    const Grid cells = read_grid(*grid, limits::match3_side);
    set_grid(board, cells, row_places(*grid));
    chapter.layout = FixedLayouts{{.board = std::move(board)}};
    return;
  }
  GridDesign design = read_outlined_design(layout, 3, limits::match3_side);
  if (const Tree* symmetry = layout.find("symmetry"))
    design.symmetry = static_cast<Symmetry>(as_choice(*symmetry, {"mirror", "both", "none"}));
  for (const Obstacle obstacle : all_obstacles)
    layout.read(obstacle_plurals[obstacle], design.obstacles[obstacle], 0, design.width * design.height);
  layout.read("jelly_layers", design.hits[jelly], 1, limits::obstacle_hits);
  layout.read("blocker_hits", design.hits[blocker], 1, limits::obstacle_hits);
  chapter.layout = std::move(design);
}

void read_layout(const Tree& value, const EdgeBoard& rules, Chapter& chapter) {
  const Fields layout(value, {"width", "height", "shapes", "down", "grid", "file", "files"});
  if (const Tree* grid = lone_grid(layout)) {
    EdgeBoard board = rules;
    read_area(*grid, board);
    chapter.layout = FixedLayouts{{.board = std::move(board)}};
    return;
  }
  GridDesign design = value.items.empty() ? GridDesign{} : read_outlined_design(layout, 1, limits::edge_side);
  layout.read("down", design.down, 1, limits::edge_tiles - 1);
  chapter.layout = std::move(design);
}

}  // namespace tileproof
