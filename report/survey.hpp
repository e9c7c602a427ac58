#pragma once

#include <string>
#include <vector>

#include "model/result.hpp"

// What `survey` has found of one file, for people and for programs.
namespace tileproof {

// One line, and for a sweep one more for each number of kinds.
std::vector<std::string> survey_lines(const LevelResult& result);
Tree survey_tree(const LevelResult& result);

}  // namespace tileproof
