#pragma once

#include <string>

#include "model/result.hpp"

// What `repair` and `tune` have found.
namespace tileproof {

// One line for each change, naming tiles as the designer's file does.
std::string changes_text(const Board& before, const Repair& repair);

std::string difficulty_text(const Difficulty& difficulty);

}  // namespace tileproof
