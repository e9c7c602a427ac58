#pragma once

#include <span>
#include <string>
#include <vector>

#include "model/marks.hpp"
#include "model/stack/board.hpp"

namespace tileproof {

std::vector<Mark> marks_of(const StackBoard& board, Reflection reflection);
inline std::span<const Reflection> reflections_of(const StackBoard& /*board*/) { return all_reflections; }
inline std::string terms_of(const StackBoard& board) { return describe_rules(board); }

// A hidden tile turns up once nothing covers it.
int face_down_tiles(const StackBoard& board, const std::vector<int>& taken);

// With the face-down tiles turned over; and with all of them in view. Both have the same moves and wins.
std::vector<StackBoard> face_up_versions(const StackBoard& board);

inline bool has_second_chances(const StackBoard& /*board*/) { return false; }

}  // namespace tileproof
