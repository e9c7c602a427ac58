#include "gen/blockers.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

#include "check/stack/blockers.hpp"
#include "gen/stack/generator.hpp"
#include "model/stack/covers.hpp"

namespace tileproof {
namespace {

constexpr int most_flawed_sites = 100;
constexpr double longest_tie = 1.5;  // in tiles, for layouts that leave a gap between neighbours

Mirrors mirrors_of(const StackBoard& board) {
  const auto place_of = [&](double x, double y, int layer) {
    constexpr double steps_a_tile = 960;
    return std::tuple(std::lround(x / board.tile_width * steps_a_tile),
                      std::lround(y / board.tile_height * steps_a_tile), layer);
  };
  std::map<std::tuple<long, long, int>, int> tiles;
  for (int tile = 0; tile < std::ssize(board.tiles); ++tile)
    tiles.emplace(place_of(board.tiles[tile].x, board.tiles[tile].y, board.tiles[tile].layer), tile);
  const auto tile_at = [&](double x, double y, int layer) {
    const auto found = tiles.find(place_of(x, y, layer));
    return found == tiles.end() ? -1 : found->second;
  };
  const auto [left, right] = std::ranges::minmax(board.tiles, {}, &StackTile::x);
  const auto [top, bottom] = std::ranges::minmax(board.tiles, {}, &StackTile::y);
  Mirrors mirrors;
  for (const StackTile& tile : board.tiles) {
    mirrors.across.push_back(tile_at(left.x + right.x - tile.x, tile.y, tile.layer));
    mirrors.down.push_back(tile_at(tile.x, top.y + bottom.y - tile.y, tile.layer));
  }
  if (std::ranges::count(mirrors.down, -1) > 0) mirrors.down.clear();
  return mirrors;
}

// Each tile; or for glue, each two that lie side by side.
std::vector<BlockerSite> sites_on(const StackBoard& board, bool in_pairs) {
  std::vector<BlockerSite> sites;
  for (int a = 0; a < std::ssize(board.tiles); ++a) {
    if (!in_pairs) sites.push_back({a});
    for (int b = a + 1; in_pairs && b < std::ssize(board.tiles); ++b) {
      const StackTile& one = board.tiles[a];
      const StackTile& other = board.tiles[b];
      const double across = std::abs(one.x - other.x) / board.tile_width;
      if (one.layer == other.layer && std::abs(one.y - other.y) < StackBoard::tolerance &&
          across < longest_tie && !board.overlap(one, other))
        sites.push_back({a, b});
    }
  }
  return sites;
}

// A blocker should show, and one with nothing under it leaves too few moves to open it. A new one lies on
// top. So does one that counts neighbours, or just under the top, since players must see it before they take
// those.
void rank_sites(std::vector<BlockerSite>& sites, const StackBoard& board, const BlockerOrder& order,
                Random& random) {
  const bool counts_neighbours = order.sort.name == "bushes" || order.sort.name == "chains";
  const std::shared_ptr<const CoverGraph> graph = cover_graph_of(board);
  random.shuffle(sites);
  std::ranges::stable_sort(sites, {}, [&](const BlockerSite& site) {
    const int depth = std::max(graph->depth[site.front()], graph->depth[site.back()]);
    const int burial = order.is_new ? depth : counts_neighbours ? std::max(depth, 1) : 0;
    return std::tuple(board.tiles[site[0]].hidden, burial, graph->height[site[0]] == 0);
  });
}

bool has_own_blocker(const StackBoard& board, int tile) {
  const auto holds_it = [&](Tie tie) { return tie.first == tile || tie.second == tile; };
  return board.tiles[tile].has_counter() || std::ranges::any_of(board.ties, holds_it);
}

void put_blocker(const BlockerOrder& order, const BlockerSite& site, StackBoard& board) {
  const auto sort = static_cast<std::size_t>(
      std::ranges::find(StackPlan::blocker_sorts, order.sort.name, &BlockerSort::name) -
      StackPlan::blocker_sorts.begin());
  StackTile& tile = board.tiles[site[0]];
  if (site.size() == 2) {
    board.ties.push_back(tile.x < board.tiles[site[1]].x ? Tie{site[0], site[1]} : Tie{site[1], site[0]});
  } else if (sort < Lock::by_names.size()) {
    tile.lock = {order.counter, static_cast<Lock::By>(sort)};
  } else {
    tile.fuse = order.counter;
  }
}

}  // namespace

int add_blockers(StackBoard& board, const BlockerOrder& order, bool is_choosy, Random& random) {
  std::vector<BlockerSite> sites = sites_on(board, order.sort.name == "glue");
  rank_sites(sites, board, order, random);
  int flawed = 0;
  return add_symmetrically(
      sites, mirrors_of(board), order.count, is_choosy, [&](const std::set<BlockerSite>& images) {
        if (flawed == most_flawed_sites) return false;
        StackBoard trial = board;
        for (const BlockerSite& site : images) {
          if (std::ranges::any_of(site, [&](int tile) { return has_own_blocker(trial, tile); })) return false;
          put_blocker(order, site, trial);
        }
        const bool works = !flaw_in_blockers(trial);
        if (works) board = std::move(trial);
        flawed += works ? 0 : 1;
        return works;
      });
}

}  // namespace tileproof
