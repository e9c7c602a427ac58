#pragma once

#include <string>

#include "model/result.hpp"

// The answers to a producer's questions, for people and for programs.
namespace tileproof {

// "unfair: the simulated expert wins 1% of its games, but 80% if it knows the 12 face-down tiles".
std::string fairness_text(const Fairness& fairness);
Tree fairness_tree(const Fairness& fairness);

// Adds what is known of `skill`, `fairness`, `losses` and `alike` to a level's row.
void add_review(const LevelResult& result, Tree& row);

}  // namespace tileproof
