#include "solver/prove.hpp"

#include <numeric>

#include "rules/link/position.hpp"
#include "solver/census.hpp"
#include "solver/link/pairing_search.hpp"

namespace tileproof {
namespace {

template <class Line>
std::optional<Proof> prove_by_pairings(const LinkState<Line>& table, const SameKindGraph& graph,
                                       Meter& meter) {
  PairingSearch<Line> search(table, graph, meter);
  search.keep_record(meter.options().memory_bytes / 2);
  Verdict verdict = Verdict::unknown;
  for (std::int64_t effort = table.size(); verdict == Verdict::unknown && meter.spend(0);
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
std::optional<Proof> prove_by_states(const LinkState<Line>& table, Meter& meter) {
  constexpr std::size_t bytes_per_tile = 20;
  std::vector<int> tiles(table.size());
  std::iota(tiles.begin(), tiles.end(), 0);
  Census census(LinkPosition<Line>(table, false, 0), tiles,
                sizeof(LinkPosition<Line>) + bytes_per_tile * tiles.size(), meter.options().memory_bytes);
  while (meter.spend(0) && census.advance(meter)) {
    if (census.is_complete()) return Proof{Method::forward_states, census.finish()};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Proof> prove_dead(const LinkBoard& board, const KindIndex& kinds, Meter& meter) {
  return with_line_type(board, [&]<class Line>(Line) {
    const LinkState<Line> table(board);
    const auto graph = table.has_gravity() ? std::nullopt : SameKindGraph::of(board, kinds, meter);
    return graph ? prove_by_pairings(table, *graph, meter) : prove_by_states(table, meter);
  });
}

}  // namespace tileproof
