#include "solver/link/same_kind_graph.hpp"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/max_cardinality_matching.hpp>

namespace tileproof {
namespace {

constexpr std::size_t most_pairs = 200'000;

using Edge = std::pair<std::size_t, std::size_t>;

bool has_perfect_matching(const std::vector<Edge>& edges, std::size_t size) {
  if (edges.size() == size * (size - 1) / 2) return size % 2 == 0;
  const boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS> graph(edges.begin(), edges.end(),
                                                                                  size);
  std::vector<std::size_t> mates(size);
  boost::edmonds_maximum_cardinality_matching(graph, mates.data());
  return 2 * boost::matching_size(graph, mates.data()) == size;
}

template <class Line>
std::optional<SameKindGraph> build(const LinkBoard& board, const std::vector<std::vector<int>>& members,
                                   Meter& meter) {
  const Occupancy<Line> walls(board);
  const std::vector<Cell> cells = tile_cells(board);
  SameKindGraph graph{.first = {0}};
  std::vector<Edge> edges;
  for (const std::vector<int>& tiles : members) {
    edges.clear();
    for (std::size_t i = 0; i < tiles.size(); ++i) {
      if (board.rules.turns > 2 && !meter.spend(0)) return std::nullopt;
      for (std::size_t j = i + 1; j < tiles.size(); ++j) {
        if (!walls.links(Square::of(cells[tiles[i]]), Square::of(cells[tiles[j]]), board.rules.turns))
          continue;
        edges.emplace_back(i, j);
        graph.pairs.push_back(TilePair::of(tiles[i], tiles[j]));
      }
    }
    graph.first.push_back(static_cast<int>(graph.pairs.size()));
    if (graph.unmatchable.empty() && !has_perfect_matching(edges, tiles.size())) graph.unmatchable = tiles;
  }
  return graph;
}

}  // namespace

std::optional<SameKindGraph> SameKindGraph::of(const LinkBoard& board, const KindIndex& kinds, Meter& meter) {
  std::size_t pairs = 0;
  for (const KindCount& kind : kinds.kinds)
    pairs += static_cast<std::size_t>(kind.count) * (kind.count - 1) / 2;
  if (pairs > most_pairs) return std::nullopt;
  std::vector<std::vector<int>> members(kinds.kinds.size());
  for (int tile = 0; tile < std::ssize(kinds.of_tile); ++tile) members[kinds.of_tile[tile]].push_back(tile);
  return with_line_type(board, [&]<class Line>(Line) { return build<Line>(board, members, meter); });
}

}  // namespace tileproof
