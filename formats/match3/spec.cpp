#include "formats/deck.hpp"
#include "formats/design.hpp"
#include "formats/match3/format.hpp"
#include "model/limits.hpp"

namespace tileproof {

void read_plan(const Fields& fields, Match3Plan& plan, Chapter& chapter) {
  read_kinds_to_deal(fields, chapter);
  if (const Tree* goal = fields.find("goal")) plan.rules.goal = read_match3_goal(*goal);
  for (const std::string& kind : chapter.deck.pool) require_plain_kind(kind, chapter.deck.place);
}

void read_layout(const Tree& value, Match3Plan& plan, Chapter& chapter) {
  const Fields layout(value, {"width", "height", "shapes", "symmetry", "jelly", "jelly_layers", "locks",
                              "blockers", "blocker_hits", "grid", "file", "files"});
  if (const Tree* grid = lone_grid(layout)) {
    Match3Board board = plan.rules;
    const Grid cells = read_grid(*grid, limits::match3_side);
    set_grid(board, cells, row_places(*grid));
    chapter.layouts.push_back({.board = std::move(board)});
    return;
  }
  Match3Design design{.grid = read_grid_design(layout, 3, limits::match3_side)};
  if (const Tree* symmetry = layout.find("symmetry")) design.symmetry = read_symmetry(*symmetry);
  for (const Obstacle obstacle : all_obstacles)
    layout.read(obstacle_plurals[obstacle], design.obstacles[obstacle], 0,
                design.grid.width * design.grid.height);
  layout.read("jelly_layers", design.hits[jelly], 1, limits::obstacle_hits);
  layout.read("blocker_hits", design.hits[blocker], 1, limits::obstacle_hits);
  plan.design = std::move(design);
}

}  // namespace tileproof
