#pragma once

#include <string_view>

#include "model/crowd.hpp"
#include "model/tree.hpp"

// A calibrated crowd, as its own file holds it, or a spec or a tileproof.yaml in place of that file's name.
namespace tileproof {

// Whether it is meant to be one, even if it has mistakes.
bool is_crowd(const Tree& document);

// The same by the first bytes of a file.
bool starts_as_crowd(std::string_view start);

Crowd read_crowd(const Tree& document);

// Reading it back gives the very same crowd.
Tree crowd_tree(const Crowd& crowd);

}  // namespace tileproof
