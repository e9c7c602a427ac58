#pragma once

#include <string>
#include <vector>

#include "model/result.hpp"

namespace tileproof {

Tree picture_of(const Match3Board& board, const LevelResult& result);
Tree position_of(const Match3Board& board, const Frame& opening, const std::vector<Frame>& frames);
std::string draw_in_terminal(const Match3Board& board, const Frame& opening, const std::vector<Frame>& frames,
                             bool colour);

}  // namespace tileproof
