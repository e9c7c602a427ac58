
#include <numeric>

#include "check/link/game.hpp"
#include "rules/link/position.hpp"
#include "solver/breadth_first.hpp"
#include "solver/link/pairing_search.hpp"
#include "solver/link/search.hpp"
#include "solver/reachable.hpp"

namespace tileproof {
namespace {

template <class Line>
std::optional<Proof> prove_by_pairings(const LinkState<Line>& state, const SameKindGraph& graph,
                                       LinkShortcuts shortcuts, Meter& meter) {
  PairingSearch<Line> search(state, graph, shortcuts, meter);
  search.keep_record(meter.options().memory_bytes / 2);
  Verdict verdict = Verdict::unknown;
  for (std::int64_t effort = state.size(); verdict == Verdict::unknown && meter.spend(0);
       effort += effort / 2 + 1) {
    verdict = search.run(effort).verdict;
  }
  if (verdict != Verdict::unsolvable) return std::nullopt;
  Compressor body;
  for (const auto& [node, pair] : search.record()) {
    body.write_number(static_cast<std::uint32_t>(node), 1);
    body.write_number(pair.a, 2);
    body.write_number(pair.b, 2);
  }
  return Proof{Method::pairings, body.finish()};
}

template <class Line>
std::optional<Proof> prove_by_states(const LinkState<Line>& state, Meter& meter) {
  constexpr std::size_t bytes_per_tile = 20;
  std::vector<int> tiles(state.size());
  std::iota(tiles.begin(), tiles.end(), 0);
  BreadthFirst positions(LinkPosition<Line>(state, false, 0), tiles,
                         sizeof(LinkPosition<Line>) + bytes_per_tile * tiles.size(),
                         meter.options().memory_bytes);
  while (meter.spend(0) && positions.advance(meter)) {
    if (positions.is_complete()) return Proof{Method::forward_states, positions.finish()};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Proof> prove_dead(const LinkBoard& board, const KindIndex& kinds, Meter& meter,
                                LinkShortcuts wanted) {
  const LinkShortcuts shortcuts = usable_shortcuts(board, wanted);
  if (has_gravity(board) && !board.frozen.empty()) {
    const std::size_t game_bytes =
        sizeof(LinkGame) + 12 * static_cast<std::size_t>(board.width + 2) * (board.height + 2);
    return prove_by_reachable_games(LinkGame(board), game_bytes, false, meter);
  }
  return with_line_type(board, [&]<class Line>(Line) {
    const LinkState<Line> state(board);
    const auto graph =
        shortcuts.has(LinkShortcut::pairings) ? SameKindGraph::of(board, kinds, meter) : std::nullopt;
    return graph ? prove_by_pairings(state, *graph, shortcuts, meter) : prove_by_states(state, meter);
  });
}

}  // namespace tileproof
