#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "check/link/game.hpp"

namespace tileproof {

// A cell can give up a tile only if it starts with one or lies where tiles fall, and is no wall and not
// frozen. Ice with such a cell beside it is counted as thawing, so all ice that thaws in any game does here.
std::optional<Decision> flaw_in_blockers(const LinkBoard& board) {
  const std::vector<Zone> zones = falling_zones(board);
  std::set<Cell> frozen(board.frozen.begin(), board.frozen.end());
  const auto can_give_a_tile = [&](Cell cell) {
    if (cell.row < 0 || cell.col < 0 || cell.row >= board.height || cell.col >= board.width) return false;
    if (frozen.contains(cell) || (board.at(cell) == LinkBoard::wall && !board.is_stone(cell))) return false;
    return LinkBoard::is_tile(board.at(cell)) ||
           std::ranges::any_of(zones, [&](const Zone& zone) { return zone.holds(cell); });
  };
  for (std::vector<Cell> open = board.frozen; !open.empty();) {
    const Cell cell = open.back();
    open.pop_back();
    if (!frozen.contains(cell) || std::ranges::none_of(cells_beside(cell), can_give_a_tile)) continue;
    frozen.erase(cell);
    std::ranges::copy(cells_beside(cell), std::back_inserter(open));
  }
  if (frozen.empty()) return std::nullopt;
  Decision decision{.verdict = Verdict::unsolvable};
  const std::vector<Cell> cells = tile_cells(board);
  for (int tile = 0; tile < std::ssize(cells); ++tile) {
    if (frozen.contains(cells[tile])) decision.faults.push_back(tile);
  }
  decision.reason = fmt::format("this ice can never thaw, since no tile can be taken from beside it: {}",
                                describe_tiles(board, decision.faults));
  return decision;
}

}  // namespace tileproof
