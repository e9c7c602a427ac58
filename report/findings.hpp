#pragma once

#include <string>

#include "model/result.hpp"

// What `repair` and `survey` have found, for people and for programs.
namespace tileproof {

// One line for each change, naming tiles as the designer's file does.
std::string changes_text(const Board& before, const Repair& repair);

std::string difficulty_text(const Difficulty& difficulty);

std::string survey_text(const Survey& survey);
Tree survey_tree(const Survey& survey);

}  // namespace tileproof
