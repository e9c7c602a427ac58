#include "model/kinds.hpp"

#include <algorithm>
#include <string_view>
#include <unordered_map>

namespace tileproof {

KindIndex::KindIndex(const std::vector<std::string>& tile_kinds) {
  std::unordered_map<std::string_view, int> numbers;
  of_tile.reserve(tile_kinds.size());
  for (const std::string& kind : tile_kinds) {
    if (kind.empty()) {
      of_tile.push_back(-1);
      continue;
    }
    const auto [entry, is_new] = numbers.try_emplace(kind, static_cast<int>(kinds.size()));
    if (is_new) kinds.push_back({kind, 0});
    ++kinds[entry->second].count;
    of_tile.push_back(entry->second);
  }
}

bool KindIndex::clears_in(int group) const {
  return std::ranges::all_of(kinds, [&](const KindCount& kind) { return kind.count % group == 0; });
}

std::vector<std::string> spread_out(const std::vector<KindCount>& deck) {
  std::vector<std::string> tiles;
  for (const KindCount& entry : deck) tiles.insert(tiles.end(), entry.count, entry.kind);
  return tiles;
}

void fill_blanks(std::vector<std::string>& kinds, std::vector<std::string> pool) {
  for (std::string& kind : kinds) {
    if (!kind.empty()) continue;
    kind = std::move(pool.back());
    pool.pop_back();
  }
}

int total_tiles(const std::vector<KindCount>& deck) {
  int total = 0;
  for (const KindCount& entry : deck) total += entry.count;
  return total;
}

}  // namespace tileproof
