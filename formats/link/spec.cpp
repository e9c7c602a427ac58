#include "formats/deck.hpp"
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

void read_layout(const Tree& value, LinkPlan& plan, Chapter& chapter) {
  const Fields layout(value, {"width", "height", "grid", "file", "files"});
  layout.exclude("grid", "width");
  layout.exclude("grid", "height");
  LinkBoard board = plan.rules;
  if (const Tree* grid = layout.find("grid")) {
    set_grid(board, read_grid(*grid, limits::link_side));
    if (blank_tiles(board).empty())
      throw InputError(grid->place, "the grid has no ? for a tile to be dealt on");
  } else {
    const std::vector<std::string> row(as_integer(layout.required("width"), 1, limits::link_side), "?");
    set_grid(board, Grid(as_integer(layout.required("height"), 1, limits::link_side), row));
  }
  chapter.layouts.push_back({.board = std::move(board)});
}

}  // namespace tileproof
