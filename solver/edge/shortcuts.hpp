#pragma once

#include <cstdint>

#include "model/edge/board.hpp"
#include "solver/shortcuts.hpp"

namespace tileproof {

enum class EdgeShortcut : std::uint8_t {
  checker_bounds,    // give up where the checker calls the goal hopeless: at the start, and in proofs
  closing_bound,     // give up where the deck cannot close what is open
  score_bound,       // give up where the deck cannot make up the points
  distinct_turns,    // try only one of the turns that give the same tile
  needed_followers,  // place followers only for the first player, and only while points are lacking
  moving_followers,  // raise a game's score by moving its followers, with no search
};
using EdgeShortcuts = ShortcutSet<EdgeShortcut>;

EdgeShortcuts sound_shortcuts(const EdgeBoard& board);

}  // namespace tileproof
