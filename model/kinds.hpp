#pragma once

#include <string>
#include <vector>

namespace tileproof {

struct KindCount {
  std::string kind;
  int count = 0;
};

// Kinds as small numbers, in the order in which they first appear.
struct KindIndex {
  std::vector<KindCount> kinds;
  std::vector<int> of_tile;  // -1 for a blank tile

  explicit KindIndex(const std::vector<std::string>& tile_kinds);

  // Whether every kind's count is a multiple of `group`.
  [[nodiscard]] bool clears_in(int group) const;
};

// Every tile of a deck, in the deck's order.
std::vector<std::string> spread_out(const std::vector<KindCount>& deck);

// Each blank among `kinds`, in order, takes the last tile that is left in the pool.
void fill_blanks(std::vector<std::string>& kinds, std::vector<std::string> pool);

int total_tiles(const std::vector<KindCount>& deck);

}  // namespace tileproof
