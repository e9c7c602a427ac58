#include "gen/blockers.hpp"

#include <algorithm>

#include "check/link/game.hpp"
#include "gen/link/generator.hpp"

namespace tileproof {
namespace {

constexpr int narrowest_zone = 2;

Mirrors mirrors_of(const LinkBoard& board) {
  const auto image = [&](Cell cell) {
    return LinkBoard::is_tile(board.at(cell)) ? cell.row * board.width + cell.col : -1;
  };
  Mirrors mirrors;
  bool has_both = true;
  for (int row = 0; row < board.height; ++row) {
    for (int col = 0; col < board.width; ++col) {
      mirrors.across.push_back(image({row, board.width - 1 - col}));
      mirrors.down.push_back(image({board.height - 1 - row, col}));
      has_both = has_both && (image({row, col}) < 0) == (mirrors.down.back() < 0);
    }
  }
  if (!has_both) mirrors.down.clear();
  return mirrors;
}

// Ice and stones go on blank tiles. A stone takes its tile's place.
int add_to_cells(LinkBoard& board, bool stones, Range count, bool is_choosy, Random& random) {
  std::vector<BlockerSite> sites;
  for (const Cell cell : tile_cells(board)) sites.push_back({cell.row * board.width + cell.col});
  random.shuffle(sites);
  return add_symmetrically(sites, mirrors_of(board), count, is_choosy,
                           [&](const std::set<BlockerSite>& images) {
                             LinkBoard trial = board;
                             std::vector<Cell>& cells = stones ? trial.stones : trial.frozen;
                             for (const BlockerSite& site : images) {
                               const Cell cell{site[0] / board.width, site[0] % board.width};
                               if (!board.at(cell).empty() || board.is_frozen(cell)) return false;
                               if (stones) trial.at(cell) = LinkBoard::wall;
                               cells.push_back(cell);
                             }
                             std::ranges::sort(cells);
                             if (blank_tiles(trial).empty() || flaw_in_blockers(trial)) return false;
                             board = std::move(trial);
                             return true;
                           });
}

Gravity mirrored(Gravity gravity) {
  if (gravity == Gravity::left) return Gravity::right;
  return gravity == Gravity::right ? Gravity::left : gravity;
}

// Upright strips from the sides inwards, each with the mirror image of its twin's gravity. No two that touch
// pull alike.
int cut_into_zones(LinkBoard& board, int count, Random& random) {
  using enum Gravity;
  count = std::min(count, board.width / narrowest_zone);
  if (count == 0) return 0;
  board.zones.clear();
  board.rules.gravity = none;
  Gravity last = none;
  for (int zone = 0; 2 * zone < count; ++zone) {
    const bool is_middle = 2 * zone + 1 == count;
    const bool touches_its_twin = 2 * zone + 2 == count;
    std::vector<Gravity> choices;
    if (!touches_its_twin) choices = {down, up};
    if (!is_middle) choices.insert(choices.end(), {left, right});
    std::erase(choices, last);
    last = random.choice(choices);
    const int first = board.width * zone / count;
    const int end = is_middle ? board.width - first : board.width * (zone + 1) / count;
    board.zones.push_back({0, first, board.height - 1, end - 1, last});
    if (!is_middle)
      board.zones.push_back(
          {0, board.width - end, board.height - 1, board.width - 1 - first, mirrored(last)});
  }
  return count;
}

}  // namespace

int add_blockers(LinkBoard& board, const BlockerOrder& order, bool is_choosy, Random& random) {
  if (order.sort.name == "zones") return cut_into_zones(board, order.count.max, random);
  if (order.sort.name == "ice") return add_to_cells(board, false, order.count, is_choosy, random);
  // The tiles that are left must still pair up.
  const int even = (order.count.max + 1) / 2 * 2;
  const int added = add_to_cells(board, true, {even, even}, is_choosy, random);
  return added % 2 == 0 ? added : -1;
}

}  // namespace tileproof
