#include "solver/edge/best_score.hpp"

#include <algorithm>
#include <new>
#include <stdexcept>

#include "check/edge/game.hpp"
#include "check/replay.hpp"
#include "rules/edge/state.hpp"
#include "solver/edge/search.hpp"
#include "solver/meter.hpp"
#include "solver/solve.hpp"
#include "system/threads.hpp"

namespace tileproof {
namespace {

// A follower whose spot is no longer free is left out of the game.
int score_of(EdgeState state, std::vector<EdgeMove>& game) {
  for (EdgeMove& move : game) {
    if (state.play(move)) continue;
    move.segment = -1;
    state.play(move);
  }
  return state.table().final_scores()[0];
}

// Moves one follower at a time while that gains, and leaves the tiles where they are. On a table that must be
// closed, another way to lay them may be far too hard to find.
Moves with_better_followers(const EdgeSetup& setup, const Moves& solution, Meter& meter) {
  const EdgeState start(setup);
  EdgeState state = start;
  std::vector<EdgeMove> game;
  std::vector<int> spots;
  for (const std::string& move : solution) {
    spots.push_back(state.segments_in_hand());
    game.push_back(state.move_spelt(move));
    state.play(game.back());
  }
  for (int before = -1, best = score_of(start, game); before < best;) {
    before = best;
    for (std::size_t i = 0; i < game.size() && meter.spend(1); ++i) {
      for (int segment = -1; segment < spots[i]; ++segment) {
        std::vector<EdgeMove> other = game;
        other[i].segment = static_cast<std::int8_t>(segment);
        const int score = score_of(start, other);
        if (score > best) game = other;
        best = std::max(best, score);
      }
    }
  }
  Moves moves;
  state = start;
  for (const EdgeMove move : game) {
    moves.push_back(state.text(move));
    state.play(move);
  }
  return moves;
}

// The moves as the search spells them, if they win.
std::optional<Moves> if_winning(const EdgeBoard& board, const Moves& moves) {
  EdgeGame game(board);
  Moves spelt;
  spelt.reserve(moves.size());
  for (const std::string& move : moves) {
    if (game.play(move)) return std::nullopt;
    spelt.push_back(game.last_frame().move);
  }
  if (game.outcome() != Outcome::won) return std::nullopt;
  return spelt;
}

// Its solution is not yet replayed.
Decision search_within(const EdgeSetup& setup, Meter& budget, EdgeShortcuts wanted) {
  if (EdgeState(setup).won()) return {.verdict = Verdict::solvable};
  Meter meter(budget.remainder());
  Decision decision;
  try {
    in_isolation(meter.options().jobs, [&] { decision = search(setup, {}, meter, wanted); });
  } catch (const std::bad_alloc&) {
    decision = {};
  }
  budget.spend(meter.nodes());
  return decision;
}

}  // namespace

std::optional<BestScore> best_score(const EdgeBoard& board, const SearchOptions& options, const Moves& known,
                                    EdgeShortcuts wanted) {
  const bool moving_followers = usable_shortcuts(board, wanted).has(EdgeShortcut::moving_followers);
  Meter meter(options);
  EdgeSetup setup(board);
  int& goal = setup.board.goal.score;
  goal = 0;
  std::optional<BestScore> best;
  for (std::optional<Moves> game = if_winning(setup.board, known);; game.reset()) {
    if (!game) {
      Decision decision = search_within(setup, meter, wanted);
      if (decision.verdict == Verdict::unsolvable && best) best->proved = true;
      if (decision.verdict != Verdict::solvable) return best;
      game = std::move(decision.solution);
    }
    if (moving_followers) game = with_better_followers(setup, *game, meter);
    const Replay check = replay(setup.board, *game);
    if (check.outcome != Outcome::won) throw std::logic_error("a solution did not replay: " + check.reason);
    best = {.score = check.scores[0], .solution = std::move(*game)};
    goal = best->score + 1;
  }
}

void add_findings(const EdgeBoard& board, LevelResult& result, const SearchOptions& options, Detail detail) {
  if (board.goal.score == 0) return;
  const std::uint64_t usual_nodes = detail == Detail::report ? 50'000 : 10'000;
  const std::uint64_t asked_nodes = options.nodes == SearchOptions().nodes ? 0 : options.nodes / 50;
  SearchOptions brief = options;
  brief.engine = Engine::automatic;
  brief.nodes = std::min(options.nodes, std::max(asked_nodes, usual_nodes));
  brief.seconds /= 4;
  Decision& decision = result.decision;
  result.best = best_score(board, brief, decision.solution);
  if (!result.best) return;
  if (decision.verdict == Verdict::unsolvable && result.best->score + 1 == board.goal.score)
    result.best->proved = true;
  if (decision.verdict == Verdict::unknown && result.best->score >= board.goal.score)
    decision = solve_with_hint(board, brief, result.best->solution);
}

}  // namespace tileproof
