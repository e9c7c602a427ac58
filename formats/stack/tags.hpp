#pragma once

#include <string>
#include <vector>

#include "model/stack/board.hpp"
#include "model/tree.hpp"

namespace tileproof {

// The tags of a cell in a drawn layer's `blockers`, such as `ice3+glue1`.
Tree read_blocker_words(const std::string& cell, Place place);

// Gives a board the blockers that the tags of its tiles name.
void apply_tags(const std::vector<Tree>& tags, StackBoard& board, Warnings& warnings);

}  // namespace tileproof
