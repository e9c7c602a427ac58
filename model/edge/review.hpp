#pragma once

#include <span>
#include <string>
#include <vector>

#include "model/edge/board.hpp"
#include "model/marks.hpp"

namespace tileproof {

std::vector<Mark> marks_of(const EdgeBoard& board, Reflection reflection);
inline std::span<const Reflection> reflections_of(const EdgeBoard& /*board*/) { return all_reflections; }
std::string terms_of(const EdgeBoard& board);

inline int face_down_tiles(const EdgeBoard& /*board*/, const std::vector<int>& /*taken*/) { return 0; }
inline std::vector<EdgeBoard> face_up_versions(const EdgeBoard& /*board*/) { return {}; }

inline bool has_second_chances(const EdgeBoard& /*board*/) { return false; }

}  // namespace tileproof
