#include "gen/stack/deal.hpp"

#include <algorithm>
#include <map>

#include "rules/stack/cover_graph.hpp"

namespace tileproof {

// Goes down through the layout by depth, as players do. Each blank tile takes a kind that is waiting in the
// tray, if it can.
std::optional<Dealt> deal_in_order(const StackBoard& layout, const std::vector<KindCount>& deck,
                                   Random& random) {
  const CoverGraph graph(layout);
  std::vector<int> order = graph.top_down;
  random.shuffle(order);
  std::ranges::stable_sort(order, {}, [&](int tile) { return graph.depth[tile]; });

  std::vector<std::string> pool = spread_out(deck);
  random.shuffle(pool);
  std::map<std::string, int> held;
  Dealt dealt{.kinds = tile_kinds(layout)};
  for (const int tile : order) {
    std::string& kind = dealt.kinds[tile];
    if (kind.empty()) {
      auto next = std::ranges::find_if(pool, [&](const std::string& other) { return held.contains(other); });
      if (next == pool.end()) next = pool.begin() + random.below(pool.size());
      kind = *next;
      pool.erase(next);
    }
    if (++held[kind] == layout.rules.match) held.erase(kind);
    dealt.moves.push_back(std::to_string(tile));
  }
  return dealt;
}

}  // namespace tileproof
