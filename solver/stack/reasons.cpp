#include "solver/stack/reasons.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "model/support/text.hpp"

namespace tileproof {

Decision explain_overflow(const StackBoard& board, const Course& course, const std::vector<bool>& reached) {
  // The trouble lies among the tiles that the search took and those within one trayful beyond them, since no
  // other tile's kind had a part in the verdict.
  const std::size_t trayful = (board.rules.tray - 1) / course.slots[1] + 1;
  Decision decision{.verdict = Verdict::unsolvable};
  std::vector<std::string> names;
  std::vector<std::set<std::size_t>> beyond(course.tiles.size());
  for (std::size_t t = 0; t < course.tiles.size(); ++t) {
    const Course::Tile& tile = course.tiles[t];
    if (!reached[t]) beyond[t].insert(t);
    for (const int blocker : tile.blockers) {
      if (beyond[t].size() <= trayful) beyond[t].insert(beyond[blocker].begin(), beyond[blocker].end());
      while (beyond[t].size() > trayful + 1) beyond[t].erase(beyond[t].begin());
    }
    if (beyond[t].size() > trayful) continue;
    decision.faults.push_back(tile.index);
    names.push_back(describe_tile(board, tile.index));
  }
  std::ranges::sort(decision.faults);

  const std::string trouble = has_blockers(board) ? "a blocker or a full tray ends the game"
                                                  : fmt::format("the tray of {} overflows", board.rules.tray);
  const std::string tiles = counted(std::ssize(names), "tile");
  if (names.size() == course.tiles.size()) {
    decision.reason = fmt::format("{} in every order of picking the {}", trouble, tiles);
  } else if (course.direction == Direction::backwards) {
    decision.reason = fmt::format("{} among the {} at the bottom, whatever came before: {}", trouble, tiles,
                                  listed(names, 3));
  } else {
    decision.reason =
        fmt::format("{} among the {} at the top, in every order: {}", trouble, tiles, listed(names, 3));
  }
  return decision;
}

}  // namespace tileproof
