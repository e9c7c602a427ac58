#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "check/replay.hpp"
#include "difficulty/pass_rate.hpp"
#include "gen/blockers.hpp"
#include "gen/stack/generator.hpp"
#include "model/stack/covers.hpp"
#include "solver/solve.hpp"

namespace tileproof {
namespace {

constexpr std::uint64_t nodes_for_an_order = 100'000;

std::vector<int> order_by_depth(const StackBoard& layout, Random& random) {
  const std::shared_ptr<const CoverGraph> graph = cover_graph_of(layout);
  std::vector<int> order = graph->top_down;
  random.shuffle(order);
  std::ranges::stable_sort(order, {}, [&](int tile) { return graph->depth[tile]; });
  return order;
}

// That of a won game with all the tiles alike, or none. Its matches come when those of the deal will.
std::vector<int> order_among_blockers(const StackBoard& layout, Random& random) {
  const Board alike = with_tiles_alike(layout);
  Moves moves = winning_attempt(alike, random);
  if (moves.empty()) moves = solve(alike, {.nodes = nodes_for_an_order}).solution;
  std::vector<int> order;
  for (const Frame& frame : frames_of(alike, moves))
    order.insert(order.end(), frame.taken.begin(), frame.taken.end());
  return order;
}

// With its tiles alike the tray is never fuller, but matches come at other times.
bool is_dead_in_every_deal(const StackBoard& board, Meter& meter) {
  StackBoard easiest = std::get<StackBoard>(with_tiles_alike(board));
  for (StackTile& tile : easiest.tiles) {
    if (tile.lock.by == Lock::By::match) tile.lock.by = Lock::By::pick;
  }
  const Decision decision = solve(easiest, meter.part(nodes_for_an_order));
  meter.spend(decision.nodes);
  return decision.verdict == Verdict::unsolvable;
}

}  // namespace

// Goes down through the layout as players do. Each blank tile takes a kind that is waiting in the tray, if it
// can.
std::optional<Dealt> deal_in_order(const StackBoard& layout, const std::vector<KindCount>& deck,
                                   Random& random) {
  const std::vector<int> order =
      has_blockers(layout) ? order_among_blockers(layout, random) : order_by_depth(layout, random);
  if (order.empty()) return std::nullopt;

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
    if (std::ranges::count(layout.ties, tile, &Tie::second) == 0) dealt.moves.push_back(std::to_string(tile));
  }
  return dealt;
}

std::optional<std::string> flaw_in_rules(const StackBoard& board) {
  const StackRules& rules = board.rules;
  if (rules.tray >= rules.match) return std::nullopt;
  return fmt::format("a tray of {0} fills before {1} tiles can match; use a tray of {1} or more", rules.tray,
                     rules.match);
}

FreshDeal fresh_deal(const StackBoard& board, Meter& meter, Random& random) {
  if (has_blockers(board) && is_dead_in_every_deal(board, meter))
    return {.impossible =
                "no deal can be won: its blockers would stop every game even if all its tiles were alike"};
  StackBoard layout = board;
  set_tile_kinds(layout, std::vector<std::string>(board.tiles.size()));
  return {deal_in_order(layout, KindIndex(tile_kinds(board)).kinds, random)};
}

}  // namespace tileproof
