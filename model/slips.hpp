#pragma once

#include <string>
#include <vector>

#include "model/error.hpp"

// The slips that the boards of several games can have.
namespace tileproof {

// How many warnings of one sort a level gets.
constexpr std::size_t most_slips_of_a_sort = 3;

// Equal for kinds that differ only in letter case, spaces, invisible marks or the way an accent is encoded.
std::string loose_spelling(const std::string& kind);

Warnings lookalike_kinds(const std::vector<std::string>& kinds);

// Rows written without spaces in a list become one long kind each.
void note_lone_column(int width, const std::string& first_cell, Warnings& warnings);

}  // namespace tileproof
