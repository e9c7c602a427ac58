#include "rules/stack/cover_graph.hpp"

#include <algorithm>
#include <boost/dynamic_bitset.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/topological_sort.hpp>
#include <ranges>
#include <utility>

namespace tileproof {
namespace {

std::vector<int> top_down_order(const std::vector<std::vector<int>>& covering) {
  std::vector<std::pair<int, int>> edges;
  for (int lower = 0; lower < std::ssize(covering); ++lower) {
    for (const int upper : covering[lower]) edges.emplace_back(lower, upper);
  }
  const boost::compressed_sparse_row_graph<> graph(boost::edges_are_sorted, edges.begin(), edges.end(),
                                                   covering.size());
  std::vector<int> order;  // Boost lists the target of each edge before its source
  std::vector<boost::default_color_type> colors(covering.size());
  boost::topological_sort(graph, std::back_inserter(order), boost::color_map(colors.data()));
  return order;
}

}  // namespace

CoverGraph::CoverGraph(const StackBoard& board)
    : above(board.tiles.size()), below(above.size()), depth(above.size()), height(above.size()) {
  std::vector<std::vector<int>> covering = covered_by(board);
  top_down = top_down_order(covering);

  // Taken nearest first, a cover is implied if it is already among the tiles known to lie over this one.
  std::vector over(above.size(), boost::dynamic_bitset<>(above.size()));
  for (const int tile : top_down) {
    std::ranges::sort(covering[tile], std::greater(),
                      [&](int upper) { return std::pair(depth[upper], upper); });
    for (const int upper : covering[tile]) {
      if (over[tile].test(upper)) continue;
      over[tile] |= over[upper];
      over[tile].set(upper);
      above[tile].push_back(upper);
      below[upper].push_back(tile);
      depth[tile] = std::max(depth[tile], depth[upper] + 1);
    }
  }
  for (const int tile : top_down | std::views::reverse) {
    for (const int upper : above[tile]) height[upper] = std::max(height[upper], height[tile] + 1);
  }
  std::ranges::sort(top_down, {}, [&](int tile) { return std::pair(depth[tile], tile); });
}

}  // namespace tileproof
