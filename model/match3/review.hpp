#pragma once

#include <span>
#include <string>
#include <vector>

#include "model/marks.hpp"
#include "model/match3/board.hpp"

namespace tileproof {

std::vector<Mark> marks_of(const Match3Board& board, Reflection reflection);
std::span<const Reflection> reflections_of(const Match3Board& board);
std::string terms_of(const Match3Board& board);

inline int face_down_tiles(const Match3Board& /*board*/, const std::vector<int>& /*taken*/) { return 0; }
inline std::vector<Match3Board> face_up_versions(const Match3Board& /*board*/) { return {}; }

// Its reshuffles follow the seed, so the solver plays through them.
inline bool has_second_chances(const Match3Board& /*board*/) { return false; }

}  // namespace tileproof
