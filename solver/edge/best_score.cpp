#include "solver/edge/best_score.hpp"

#include "check/replay.hpp"
#include "rules/edge/state.hpp"
#include "solver/meter.hpp"
#include "solver/solve.hpp"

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
Moves with_better_followers(const EdgeBoard& board, const Moves& solution, Meter& meter) {
  const EdgeSetup setup(board);
  const EdgeState start(setup);
  EdgeState state = start;
  std::vector<EdgeMove> game;
  std::vector<int> spots;
  for (const Frame& frame : frames_of(board, solution)) {
    spots.push_back(state.segments_in_hand());
    state.play(game.emplace_back(state.move_spelt(frame.move)));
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

}  // namespace

std::optional<BestScore> best_score(EdgeBoard board, const SearchOptions& options, const Moves& known) {
  Meter meter(options);
  std::optional<BestScore> best;
  for (board.goal.score = 0;; board.goal.score = best->score + 1) {
    const Decision decision = solve_with_hint(board, meter.remainder(), best ? Moves{} : known);
    meter.spend(decision.nodes);
    if (decision.verdict == Verdict::unsolvable && best) best->proved = true;
    if (decision.verdict != Verdict::solvable) return best;
    const Moves solution = with_better_followers(board, decision.solution, meter);
    const Replay check = replay(board, solution);
    if (check.outcome != Outcome::won) throw std::logic_error("a solution did not replay: " + check.reason);
    best = {.score = check.scores[0], .solution = solution};
  }
}

}  // namespace tileproof
