#pragma once

#include <string>

#include "model/frame.hpp"
#include "model/level.hpp"

namespace tileproof {

// The board after these frames, for a terminal. Without colour nothing is lost: brackets tell the tiles
// apart.
std::string draw_board(const Board& board, const Frame& opening, const std::vector<Frame>& frames,
                       bool colour);

// The rest is for each game's `draw_in_terminal`.

// Of walls and covered tiles.
constexpr const char* dim_ink = "38;5;250;48;5;238";

// In columns.
int widest_kind(const KindIndex& kinds);

// What the last move scored, and how the game stands.
std::string standing_text(const Frame& frame);

}  // namespace tileproof
