#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "gen/stack/generator.hpp"
#include "model/stack/covers.hpp"

namespace tileproof {

// Goes down through the layout by depth, as players do. Each blank tile takes a kind that is waiting in the
// tray, if it can.
std::optional<Dealt> deal_in_order(const StackBoard& layout, const std::vector<KindCount>& deck,
                                   Random& random) {
  const std::shared_ptr<const CoverGraph> graph = cover_graph_of(layout);
  std::vector<int> order = graph->top_down;
  random.shuffle(order);
  std::ranges::stable_sort(order, {}, [&](int tile) { return graph->depth[tile]; });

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

std::optional<std::string> flaw_in_rules(const StackBoard& board) {
  const StackRules& rules = board.rules;
  if (rules.tray >= rules.match) return std::nullopt;
  return fmt::format("a tray of {0} fills before {1} tiles can match; use a tray of {1} or more", rules.tray,
                     rules.match);
}

FreshDeal fresh_deal(const StackBoard& board, Meter& /*meter*/, Random& random) {
  StackBoard layout = board;
  set_tile_kinds(layout, std::vector<std::string>(board.tiles.size()));
  return {deal_in_order(layout, KindIndex(tile_kinds(board)).kinds, random)};
}

}  // namespace tileproof
