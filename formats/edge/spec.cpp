#include "formats/design.hpp"
#include "formats/edge/format.hpp"
#include "model/limits.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

// Either so many tiles drawn from a bag, or the whole of one.
void read_edge_deck(const Tree& deck, EdgeBoard& rules) {
  if (whole_number(deck.text) && rules.find_tile(deck.text) == nullptr)
    refuse_value(deck, "{tiles: N}, or a list of tiles");
  const bool drawn = deck.is_map() && !deck.items.empty() && rules.find_tile(deck.items[0].key) == nullptr;
  if (!drawn) {
    rules.bag = read_bag(deck, rules);
    rules.deck.assign(total_tiles(rules.bag), "");
    return;
  }
  const Fields draw(deck, {"tiles", "from"});
  const Tree* from = draw.find("from");
  rules.bag = from != nullptr ? read_bag(*from, rules) : base_bag();
  rules.deck.assign(as_integer(draw.required("tiles"), 1, limits::edge_tiles - 1), "");
}

void read_edge_goal(const Tree& value, EdgePlan& plan) {
  const Fields goal(value, {"score", "closed"});
  const Tree& score = goal.optional("score");
  plan.rules.goal = {};
  plan.has_goal = true;
  plan.share_of_best = 0;
  if (lower_case(score.text) == "best") plan.share_of_best = 1;
  if (score.text.ends_with('%')) plan.share_of_best = as_share(score);
  if (plan.share_of_best == 0) goal.read("score", plan.rules.goal.score, 0, limits::goal);
  goal.read("closed", plan.rules.goal.closed);
}

}  // namespace

void read_plan(const Fields& fields, EdgePlan& plan, Chapter& chapter) {
  read_own_tiles(fields.optional("tiles"), plan.rules);
  if (const Tree* deck = fields.find("deck")) {
    chapter.deck.place = deck->place;
    read_edge_deck(*deck, plan.rules);
  }
  if (const Tree* goal = fields.find("goal")) read_edge_goal(*goal, plan);
}

void read_layout(const Tree& value, EdgePlan& plan, Chapter& chapter) {
  const Fields layout(value, {"width", "height", "shapes", "down", "grid", "file", "files"});
  if (const Tree* grid = lone_grid(layout)) {
    EdgeBoard board = plan.rules;
    read_area(*grid, board);
    chapter.layouts.push_back({.board = std::move(board)});
    return;
  }
  EdgeDesign design;
  if (!value.items.empty()) design.area = read_grid_design(layout, 1, limits::edge_side);
  layout.read("down", design.down, 1, limits::edge_tiles - 1);
  plan.design = std::move(design);
}

}  // namespace tileproof
