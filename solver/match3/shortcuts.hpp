#pragma once

#include <cstdint>

#include "model/match3/board.hpp"
#include "solver/shortcuts.hpp"

namespace tileproof {

enum class Match3Shortcut : std::uint8_t {
  checker_bounds,  // give up where the checker calls the goal hopeless: at the start, and in proofs
  spent_kinds,     // give up where a kind to collect has run out
};
using Match3Shortcuts = ShortcutSet<Match3Shortcut>;

Match3Shortcuts sound_shortcuts(const Match3Board& board);

}  // namespace tileproof
