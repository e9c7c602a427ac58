#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "gen/link/generator.hpp"
#include "gen/outline.hpp"

namespace tileproof {
namespace {

bool aims_at_pass_rate(const Chapter& chapter) {
  return chapter.aim && chapter.aim->band.measure == Measure::pass_rate;
}

// A clock that a game adds to every level is no rule of any one of them.
bool has_outer_clock(const Chapter& chapter) { return chapter.conditions.time_limit > 0; }

void require_sensible_clock(const LinkPlan& plan, const Chapter& chapter) {
  if (plan.clock != LinkPlan::Clock::chosen) return;
  if (!aims_at_pass_rate(chapter)) {
    throw InputError(
        plan.clock_place,
        fmt::format("'time_limit: auto' needs a 'pass_rate' under 'difficulty' to aim at, and the "
                    "levels from {} have none; give them one, or a limit in seconds, or 0 for none",
                    chapter.from));
  }
  if (has_outer_clock(chapter)) {
    throw InputError(
        plan.clock_place,
        "'time_limit: auto' cannot be used together with the 'time_limit' outside 'rules', which "
        "would cut the chosen limits short; remove that one");
  }
}

// An outline is its own mirror image, so an odd count has a tile on the axis. The most central one goes.
void make_even(LinkBoard& board) {
  std::vector<Cell> cells = tile_cells(board);
  if (cells.size() % 2 == 0) return;
  const auto off_centre = [&](Cell cell) {
    return std::pair(std::abs(2 * cell.col + 1 - board.width), std::abs(2 * cell.row + 1 - board.height));
  };
  const Cell middle = *std::ranges::min_element(cells, {}, off_centre);
  board.cells[middle.row * board.width + middle.col] = LinkBoard::empty;
}

LinkBoard outlined_board(const LinkPlan& plan, int width, int height, int turn) {
  LinkBoard board = plan.rules;
  board.width = width;
  board.height = height;
  for (const bool is_hole : outline_holes({width, height, plan.outlines}, turn))
    board.cells.emplace_back(is_hole ? LinkBoard::empty : "");
  make_even(board);
  return board;
}

// A range of sizes gives way to the fewest kinds.
LinkBoard design_board(const LinkPlan& plan, const DeckSpec& deck, int turn, const Stretch& stretch) {
  int width = plan.width.at(stretch.size);
  int height = plan.height.at(stretch.depth);
  for (;;) {
    LinkBoard board = outlined_board(plan, width, height, turn);
    const bool is_largest = width == plan.width.max && height == plan.height.max;
    if (is_largest || most_kinds_on(board) >= std::max(1, deck.kinds.min)) return board;
    width = std::min(width + 1, plan.width.max);
    height = std::min(height + 1, plan.height.max);
  }
}

}  // namespace

bool chooses_time_limit(const LinkPlan& plan, const Chapter& chapter) {
  if (plan.clock != LinkPlan::Clock::unsaid) return plan.clock == LinkPlan::Clock::chosen;
  return plan.rules.rules.reshuffles == LinkRules::unlimited && aims_at_pass_rate(chapter) &&
         !has_outer_clock(chapter);
}

Level lay_out(const LinkPlan& plan, const Chapter& chapter, int number, const Stretch& stretch,
              Random& random) {
  if (!chapter.layouts.empty()) return with_deck(chapter.layout_of(number), chapter, number, stretch, random);
  const LinkBoard board = design_board(plan, chapter.deck, number - chapter.from, stretch);
  return with_deck({.board = board}, chapter, number, stretch, random);
}

void require_feasible(const LinkPlan& plan, const Chapter& chapter) {
  require_sensible_clock(plan, chapter);
  require_clearable_layouts(chapter);
  if (!chapter.layouts.empty()) return;
  for (int turn = 0; turn < std::ssize(plan.outlines); ++turn) {
    const std::string shape =
        "the " + std::string(outline_names.at(static_cast<std::size_t>(plan.outlines[turn])));
    for (const double end : {0.0, 1.0}) {
      const LinkBoard board = design_board(plan, chapter.deck, turn, {.size = end, .depth = end});
      if (tile_cells(board).empty())
        throw InputError(chapter.layout_place, shape + " has no pair of tiles at this size; make it larger");
      try {
        require_clearable(chapter, {.board = board});
      } catch (const InputError& error) {
        throw error.with(fmt::format(" (in {} of {} by {})", shape, board.width, board.height));
      }
    }
  }
}

void require_fixed(const LinkPlan& plan, const Chapter& chapter) {
  const bool has_one_design = plan.outlines.size() == 1 && !plan.width.is_open() && !plan.height.is_open();
  require_one_layout(chapter.layouts.empty() ? has_one_design : chapter.layouts.size() == 1, chapter);
  if (chooses_time_limit(plan, chapter)) {
    throw InputError(plan.clock_place,
                     "only `generate` chooses time limits; to deal this spec by seed, give its 'rules' a "
                     "'time_limit' in seconds, or 0 for none");
  }
}

}  // namespace tileproof
