#include <fmt/format.h>

#include "check/replay.hpp"
#include "gen/match3/generator.hpp"
#include "model/limits.hpp"
#include "solver/meter.hpp"
#include "solver/solve.hpp"

namespace tileproof {

// The limit is doubled until some game wins, and then lowered below each game that is found until none is.
Repair repair_level(const Match3Board& board, const SearchOptions& options) {
  constexpr std::uint64_t nodes_per_limit = 150'000;
  Meter meter(options);
  Match3Board trial = board;
  const auto decide = [&](int moves) {
    SearchOptions search = meter.half();
    search.nodes = std::min(search.nodes, nodes_per_limit);
    trial.rules.moves = moves;
    Decision decision = solve(trial, search);
    meter.spend(decision.nodes);
    return decision;
  };

  Decision best = decide(board.rules.moves);
  for (int added = 1; best.verdict != Verdict::solvable; added *= 2) {
    if (trial.rules.moves == limits::match3_moves || meter.stopped()) {
      const std::string why =
          best.verdict == Verdict::unsolvable
              ? "more moves do not help: " + best.reason
              : fmt::format("no solution was found with up to {} moves", trial.rules.moves);
      return {.decision = {.reason = why}, .board = board};
    }
    best = decide(std::min(limits::match3_moves, board.rules.moves + added));
  }
  int limit = trial.rules.moves;
  while (limit > board.rules.moves) {
    trial.rules.moves = limit - 1;
    if (replay(trial, best.solution).outcome != Outcome::won) {
      Decision shorter = decide(limit - 1);
      if (shorter.verdict != Verdict::solvable) break;
      best = std::move(shorter);
    }
    --limit;
  }
  trial.rules.moves = limit;
  return {.decision = best,
          .board = trial,
          .rule_change = limit == board.rules.moves
                             ? ""
                             : fmt::format("raise the move limit from {} to {}", board.rules.moves, limit)};
}

}  // namespace tileproof
