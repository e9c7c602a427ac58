#include "formats/deck.hpp"
#include "formats/design.hpp"
#include "formats/link/format.hpp"
#include "model/limits.hpp"

namespace tileproof {

void read_rules(const Tree& rules, LinkPlan& plan) {
  Tree fixed = rules;
  if (const Tree* limit = rules.find("time_limit")) {
    plan.clock = says_auto(*limit) ? LinkPlan::Clock::chosen : LinkPlan::Clock::given;
    plan.clock_place = limit->place;
    if (says_auto(*limit)) fixed.set("time_limit", 0);
  }
  read_rules(fixed, plan.rules);
}

void read_plan(const Fields& fields, LinkPlan& /*plan*/, Chapter& chapter) {
  if (const Tree& limit = fields.optional("time_limit"); says_auto(limit))
    throw InputError(limit.place, "put 'time_limit: auto' under 'rules'");
  read_kinds_to_deal(fields, chapter);
  refuse_goal(fields, LinkBoard::game);
  for (const std::string& kind : chapter.deck.pool) require_cell(kind, chapter.deck.place);
  for (const KindCount& entry : chapter.deck.counts) require_cell(entry.kind, chapter.deck.place);
}

// A grid or a plain rectangle is a fixed layout. Anything else is designed.
void read_layout(const Tree& value, LinkPlan& plan, Chapter& chapter) {
  const Fields layout(value, {"width", "height", "shapes", "grid", "file", "files"});
  LinkBoard board = plan.rules;
  if (const Tree* grid = lone_grid(layout)) {
    set_grid(board, read_grid(*grid, limits::link_side));
    if (blank_tiles(board).empty())
      throw InputError(grid->place, "the grid has no ? for a tile to be dealt on");
    chapter.layouts.push_back({.board = std::move(board)});
    return;
  }
  plan.width = as_range(layout.required("width"), 1, limits::link_side);
  plan.height = as_range(layout.required("height"), 1, limits::link_side);
  plan.outlines = read_outlines(layout);
  const bool size_varies = plan.width.is_open() || plan.height.is_open() || chapter.has_curve_for("width") ||
                           chapter.has_curve_for("height");
  if (size_varies || value.has("shapes")) return;
  set_grid(board, Grid(plan.height.min, std::vector<std::string>(plan.width.min, "?")));
  chapter.layouts.push_back({.board = std::move(board)});
}

}  // namespace tileproof
