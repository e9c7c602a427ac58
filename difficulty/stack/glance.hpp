#pragma once

#include <cstdint>
#include <vector>

#include "model/difficulty.hpp"
#include "model/random.hpp"
#include "rules/stack/table.hpp"

namespace tileproof {

// The players that look only at the tray and the free tiles: `random`, `greedy` and `casual`.
class Glance {
 public:
  // One number for each of eight kinds, in a vector register.
  using Lanes = std::int16_t __attribute__((vector_size(StackTable::lanes * sizeof(std::int16_t))));

  explicit Glance(const StackTable& table) : ranks_(table.free().size() / StackTable::lanes) {}

  // Makes the player's next move, and returns the tile. The game must not be over.
  int move(Player player, StackTable& table, Random& random);

 private:
  void rank_greedily(const StackTable& table);
  void overlook_some(Random& random);
  int pick_among_best(StackTable& table, Random& random);

  std::vector<Lanes> ranks_;  // 0 for a kind with no free tile
};

}  // namespace tileproof
