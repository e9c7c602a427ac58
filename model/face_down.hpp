#pragma once

#include <string>
#include <vector>

#include "model/level.hpp"
#include "model/verdict.hpp"

namespace tileproof {

// How many tiles lie face down, once those `taken` are gone.
int count_face_down(const Board& board, const std::vector<int>& taken = {});

// The board's own caveat, or for a win that was found by looking at face-down tiles, that.
std::string caveat_on(Verdict verdict, const Board& board, const std::vector<int>& taken = {});

}  // namespace tileproof
