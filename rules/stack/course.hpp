#pragma once

#include <cstdint>
#include <vector>

#include "model/kinds.hpp"
#include "model/stack/board.hpp"
#include "model/stack/covers.hpp"

namespace tileproof {

enum class Direction : std::uint8_t {
  forwards,   // picking tiles off the board
  backwards,  // putting them back on the empty board, last pick first
};

// What is left of a stack level, seen in one direction.
//
// Both directions are the same game. Tiles are taken in an order that the covers allow. A kind's phase is the
// number of its tiles taken, modulo `match`; the phase says how many slots the kind holds; and the tray must
// never fill. Forwards, the phases of a triple hold 0, 1 and 2 slots. Backwards they hold 0, 2 and 1.
struct Course {
  struct Tile {
    int index = 0;  // on the board
    int kind = 0;
    std::vector<int> blockers;  // the tiles directly before it, which have lower numbers
  };

  Direction direction;
  StackRules rules;
  std::vector<Tile> tiles;
  std::vector<int> first_phase;  // for each kind
  std::vector<int> slots;        // for each phase
  bool ends_with_empty_tray = true;

  // Every kind's count must be a multiple of `match`.
  Course(const StackRules& rules_in_play, const CoverGraph& graph, const KindIndex& kinds,
         const std::vector<bool>& picked, Direction way);

  [[nodiscard]] int next_phase(int phase) const { return phase + 1 == rules.match ? 0 : phase + 1; }
};

}  // namespace tileproof
