#pragma once

#include <cstdint>

#include "model/stack/board.hpp"
#include "solver/shortcuts.hpp"

namespace tileproof {

enum class StackShortcut : std::uint8_t {
  group_steps,  // take at once all the tiles that free a slot
  dominance,    // never take a tile and leave a better one of its kind
  backward,     // search and prove from the empty board up
  skylines,     // going backward, keep a position as its free tiles alone
  tray_bounds,  // bound the smallest tray without trying every one
};
using StackShortcuts = ShortcutSet<StackShortcut>;

StackShortcuts sound_shortcuts(const StackBoard& board);

}  // namespace tileproof
