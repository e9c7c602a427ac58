#pragma once

#include <string>
#include <vector>

#include "model/result.hpp"

namespace tileproof {

Tree picture_of(const EdgeBoard& board, const LevelResult& result);
Tree position_of(const EdgeBoard& board, const Frame& opening, const std::vector<Frame>& frames);
std::string draw_in_terminal(const EdgeBoard& board, const Frame& opening, const std::vector<Frame>& frames,
                             bool colour);

}  // namespace tileproof
