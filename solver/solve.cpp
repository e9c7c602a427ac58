#include "solver/solve.hpp"

#include <fmt/format.h>

#include <new>
#include <stdexcept>

#include "check/proof.hpp"
#include "check/replay.hpp"
#include "model/error.hpp"
#include "model/support/text.hpp"
#include "solver/games.hpp"
#include "system/threads.hpp"

namespace tileproof {
namespace {

// Tiles vanish in groups, so a kind with some left over can never be cleared.
Decision miscounted(const KindIndex& index, int group) {
  std::vector<std::string> kinds;
  for (const KindCount& entry : index.kinds) {
    if (entry.count % group == 0) continue;
    kinds.push_back(fmt::format("{} of {}", counted(entry.count, "tile"), in_quotes(entry.kind)));
  }
  if (kinds.empty()) return {};
  Decision decision{.verdict = Verdict::unsolvable};
  decision.reason = fmt::format("{} cannot be cleared {} at a time", listed(kinds), group);
  for (int tile = 0; tile < std::ssize(index.of_tile); ++tile) {
    if (index.kinds[index.of_tile[tile]].count % group != 0) decision.faults.push_back(tile);
  }
  return decision;
}

template <class Search>
Decision search_by(Meter& meter, const Search& search) {
  Decision decision;
  try {
    in_isolation(meter.options().jobs, [&] { decision = search(); });
  } catch (const std::bad_alloc&) {
    return {.reason = "the machine ran out of memory; lower --memory"};
  }
  if (decision.verdict == Verdict::unknown) decision.reason = meter.shortage();
  return decision;
}

Decision decide(const Board& board, const Moves& played, Meter& meter) {
  const Replay so_far = replay(board, played);
  if (so_far.outcome == Outcome::illegal) throw InputError(so_far.reason);
  if (so_far.outcome == Outcome::won) return {.verdict = Verdict::solvable};

  if (std::optional<Decision> flaw = flaw_in_every_game(board)) return std::move(*flaw);
  const KindIndex kinds(tile_kinds(board));
  Decision decision = miscounted(kinds, group_size(board));
  if (decision.verdict != Verdict::unknown) return decision;
  // A board that is dead from the start is searched all the same, for the sake of a better reason.
  if (so_far.outcome == Outcome::lost && !played.empty())
    return {.verdict = Verdict::unsolvable, .reason = so_far.reason};
  return search_by(meter, [&] {
    return std::visit(
        [&]<class B>(const B& b) {
          if constexpr (GroupBoard<B>) {
            return search(b, kinds, played, meter);
          } else {
            return search(b, played, meter);
          }
        },
        board);
  });
}

Decision decide_with_boosters(const Board& board, TrayBoosters boosters, Meter& meter) {
  const KindIndex kinds(tile_kinds(board));
  if (!kinds.clears_in(group_size(board))) return miscounted(kinds, group_size(board));
  return search_by(meter, [&] {
    return std::visit(
        [&]<class B>(const B& b) -> Decision {
          if constexpr (B::Traits::has_tray_boosters) {
            return search_with_boosters(b, kinds, boosters, meter);
          } else {
            throw std::logic_error("this game has no tray");
          }
        },
        board);
  });
}

void require_win(const Replay& check) {
  if (check.outcome != Outcome::won) throw std::logic_error("a solution did not replay: " + check.reason);
}

Decision with_cost(Decision decision, const Meter& meter) {
  decision.nodes = meter.nodes();
  decision.seconds = meter.seconds();
  return decision;
}

}  // namespace

Decision solve(const Board& board, const SearchOptions& options, const Moves& played) {
  Meter meter(options);
  Decision decision = decide(board, played, meter);
  if (decision.verdict == Verdict::solvable) {
    Moves game = played;
    game.insert(game.end(), decision.solution.begin(), decision.solution.end());
    require_win(replay(board, game));
  }
  return with_cost(std::move(decision), meter);
}

Decision solve_with_boosters(const Board& board, TrayBoosters boosters, const SearchOptions& options) {
  Meter meter(options);
  Decision decision = decide_with_boosters(board, boosters, meter);
  if (decision.verdict == Verdict::solvable) require_win(replay(board, decision.solution, boosters));
  return with_cost(std::move(decision), meter);
}

Decision solve_with_hint(const Board& board, const SearchOptions& options, const Moves& hint) {
  if (!hint.empty() && replay(board, hint).outcome == Outcome::won) return {Verdict::solvable, hint};
  return solve(board, options);
}

}  // namespace tileproof
