#include "gen/relabel.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "model/kinds.hpp"
#include "model/slips.hpp"

namespace tileproof {

// Each miscounted kind either gives its odd tiles away or takes enough to fill a group. Only those given away
// change, so the kinds with the most odd tiles take.
std::vector<std::string> relabel(std::vector<std::string> kinds, int group, Random& random) {
  std::vector<KindCount> odd = KindIndex(kinds).kinds;
  std::erase_if(odd, [&](const KindCount& kind) { return kind.count % group == 0; });
  random.shuffle(odd);
  std::ranges::stable_sort(odd, std::greater(), [&](const KindCount& kind) {
    return std::pair(kind.count % group, kind.count > group);
  });
  int left_over = 0;
  for (const KindCount& kind : odd) left_over += kind.count % group;

  std::vector<std::string> wanted;
  std::map<std::string, int> spare;
  for (int i = 0; i < std::ssize(odd); ++i) {
    if (i < left_over / group) {
      wanted.insert(wanted.end(), group - odd[i].count % group, odd[i].kind);
    } else {
      spare[odd[i].kind] = odd[i].count % group;
    }
  }
  std::vector<int> order(kinds.size());
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  // A misspelt tile goes back to the kind that was meant, and then the others go anywhere.
  for (const bool only_misspelt : {true, false}) {
    for (const int tile : order) {
      if (spare[kinds[tile]] == 0) continue;
      const std::string loose = loose_spelling(kinds[tile]);
      const auto taker = std::ranges::find_if(
          wanted, [&](const auto& kind) { return !only_misspelt || loose_spelling(kind) == loose; });
      if (taker == wanted.end()) continue;
      --spare[kinds[tile]];
      kinds[tile] = *taker;
      wanted.erase(taker);
    }
  }
  return kinds;
}

// Two tiles that want each other's kind go first.
std::vector<std::pair<int, int>> swaps_between(std::vector<std::string> from,
                                               const std::vector<std::string>& to) {
  std::vector<std::pair<int, int>> swaps;
  for (const bool only_mutual : {true, false}) {
    for (int a = 0; a < std::ssize(from); ++a) {
      for (int b = a + 1; b < std::ssize(from) && from[a] != to[a]; ++b) {
        if (from[b] != to[a] || from[b] == to[b] || (only_mutual && from[a] != to[b])) continue;
        std::swap(from[a], from[b]);
        swaps.emplace_back(a, b);
      }
    }
  }
  return swaps;
}

}  // namespace tileproof
