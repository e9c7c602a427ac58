#pragma once

#include <span>
#include <string>
#include <vector>

#include "model/link/board.hpp"
#include "model/marks.hpp"

namespace tileproof {

std::vector<Mark> marks_of(const LinkBoard& board, Reflection reflection);
inline std::span<const Reflection> reflections_of(const LinkBoard& /*board*/) { return all_reflections; }
std::string terms_of(const LinkBoard& board);

inline int face_down_tiles(const LinkBoard& /*board*/, const std::vector<int>& /*taken*/) { return 0; }
inline std::vector<LinkBoard> face_up_versions(const LinkBoard& /*board*/) { return {}; }

inline bool has_second_chances(const LinkBoard& board) { return board.rules.reshuffles != 0; }

}  // namespace tileproof
