#include "tasks/explain.hpp"

#include "check/replay.hpp"
#include "formats/stack/tile_ids.hpp"
#include "model/face_down.hpp"
#include "solver/meter.hpp"
#include "solver/solve.hpp"
#include "system/threads.hpp"

namespace tileproof {
namespace {

Explanation explain_with(const Board& board, const Moves& moves, Meter& meter) {
  const auto decide_after = [&](int count) {
    Decision decision = solve(board, meter.remainder(), {moves.begin(), moves.begin() + count});
    meter.spend(decision.nodes);
    return decision;
  };
  int lost = static_cast<int>(moves.size());  // no win is left after so many moves
  Explanation explanation{.decision = decide_after(lost)};
  if (explanation.decision.verdict != Verdict::unsolvable) return explanation;

  // A game that is lost stays lost, so halving finds the move.
  int alive = -1;
  Moves rescue;
  while (alive + 1 < lost) {
    const int middle = (alive + lost + 1) / 2;
    Decision decision = decide_after(middle);
    if (decision.verdict == Verdict::unknown) return explanation;
    (decision.verdict == Verdict::solvable ? alive : lost) = middle;
    if (decision.verdict == Verdict::solvable) rescue = std::move(decision.solution);
  }
  explanation.losing_move = lost;
  explanation.rescue = std::move(rescue);
  return explanation;
}

std::vector<int> tiles_taken_by(const Board& board, const Moves& moves) {
  std::vector<int> taken;
  for (const Frame& frame : frames_of(board, moves))
    taken.insert(taken.end(), frame.taken.begin(), frame.taken.end());
  return taken;
}

}  // namespace

Explanation explain(const Board& board, const Moves& typed, const SearchOptions& search) {
  const Moves moves = numbered_moves(board, typed);
  Meter meter(search);
  Explanation explanation;
  with_threads(search.jobs, [&] { explanation = explain_with(board, moves, meter); });
  if (explanation.decision.verdict == Verdict::unknown) explanation.decision.reason = meter.shortage();
  explanation.caveat = caveat_on(explanation.decision.verdict, board, tiles_taken_by(board, moves));
  if (moves != typed) {
    for (Moves* answer : {&explanation.decision.solution, &explanation.rescue})
      *answer = moves_by_id(board, *answer).value_or(*answer);
  }
  explanation.decision.nodes = meter.nodes();
  explanation.decision.seconds = meter.seconds();
  return explanation;
}

}  // namespace tileproof
