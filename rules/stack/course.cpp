#include "rules/stack/course.hpp"

#include <algorithm>

namespace tileproof {

Course::Course(const StackRules& rules_in_play, const CoverGraph& graph, const KindIndex& kinds,
               const std::vector<bool>& picked, Direction way)
    : direction(way), rules(rules_in_play), first_phase(kinds.kinds.size()) {
  const bool forwards = way == Direction::forwards;
  std::vector<int> order = graph.top_down;
  if (!forwards) std::ranges::sort(order, {}, [&](int tile) { return std::pair(graph.height[tile], tile); });

  std::vector<int> number(order.size());
  for (const int index : order) {
    const int kind = kinds.of_tile[index];
    if (picked[index]) {
      first_phase[kind] = next_phase(first_phase[kind]);
      continue;
    }
    number[index] = static_cast<int>(tiles.size());
    Tile& tile = tiles.emplace_back(Tile{.index = index, .kind = kind});
    for (const int other : forwards ? graph.above[index] : graph.below[index]) {
      if (!picked[other]) tile.blockers.push_back(number[other]);
    }
  }
  if (!forwards) {
    ends_with_empty_tray = std::ranges::all_of(first_phase, [](int phase) { return phase == 0; });
    std::ranges::fill(first_phase, 0);
  }
  for (int phase = 0; phase < rules.match; ++phase) {
    slots.push_back(forwards || phase == 0 ? phase : rules.match - phase);
  }
}

}  // namespace tileproof
