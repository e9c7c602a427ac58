#include "solver/edge/search.hpp"

#include <fmt/format.h>

#include "check/edge/game.hpp"
#include "model/support/text.hpp"
#include "solver/edge/position.hpp"

namespace tileproof {
namespace {

Decision explain_edge_dead_ends(const EdgeBoard& board, const EdgeDeadEnds& ends) {
  Decision decision{Verdict::unsolvable};
  std::vector<std::string> aims;
  if (ends.left_open != 0) aims.emplace_back("closes every city and road");
  if (ends.short_of_points != 0) aims.push_back("scores " + counted(board.goal.score, "point"));
  if (!aims.empty()) {
    decision.reason = "no game that lays the deck " + listed(aims);
  } else {
    decision.reason = describe_tile(board, ends.furthest_jam) + " has no place in any game that gets so far";
    decision.faults = {ends.furthest_jam};
  }
  return decision;
}

}  // namespace

Decision search(const EdgeBoard& board, const Moves& played, Meter& meter, EdgeShortcuts wanted) {
  return search(EdgeSetup(board), played, meter, wanted);
}

Decision search(const EdgeSetup& setup, const Moves& played, Meter& meter, EdgeShortcuts wanted) {
  const EdgeBoard& board = setup.board;
  EdgeState state(setup);
  EdgeGame game(board);
  for (const std::string& move : played) {
    game.play(move);
    state.play(state.move_spelt(game.last_frame().move));
  }
  if (game.outcome() == Outcome::lost) {
    return {.verdict = Verdict::unsolvable,
            .reason = game.status(),
            .faults = std::vector<int>(state.is_jammed() ? 1 : 0, state.drawn())};
  }
  const EdgeShortcuts shortcuts = usable_shortcuts(board, wanted, meter.options().engine);
  const bool bounded = shortcuts.has(EdgeShortcut::checker_bounds);
  if (const auto reason = bounded ? game.hopeless() : std::nullopt)
    return {.verdict = Verdict::unsolvable, .reason = *reason};

  const EdgeBounds bounds(setup);
  EdgeDeadEnds ends;
  const auto decide = [&](const Finding<EdgeStep>& finding) {
    if (finding.verdict == Verdict::unsolvable) return explain_edge_dead_ends(board, ends);
    Decision decision{Verdict::solvable};
    EdgeState replayed = state;
    for (const EdgeStep& step : finding.steps) {
      decision.solution.push_back(replayed.text(step.move));
      replayed.play(step.move);
    }
    return decision;
  };
  constexpr std::size_t bytes_per_tile = 900;
  return scout_and_prove(EdgeScout(state, bounds, shortcuts, ends),
                         EdgeProver(state, bounds, shortcuts, ends), state.tiles_left(),
                         sizeof(EdgeScout) + bytes_per_tile * (board.down.size() + board.deck.size()), meter,
                         decide);
}

}  // namespace tileproof
