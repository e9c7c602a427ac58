#pragma once

#include <string>
#include <vector>

#include "model/result.hpp"

namespace tileproof {

Tree picture_of(const StackBoard& board, const LevelResult& result);
Tree position_of(const StackBoard& board, const Frame& opening, const std::vector<Frame>& frames);
std::string draw_in_terminal(const StackBoard& board, const Frame& opening, const std::vector<Frame>& frames,
                             bool colour);

}  // namespace tileproof
