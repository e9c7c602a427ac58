#pragma once

#include <array>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "model/tree.hpp"

// Tags are what a sheet's columns, Tiled's properties or a drawn word say of one tile's blockers. The readers
// gather them in a map with these keys, and each game reads its own.
namespace tileproof {

constexpr std::array<std::string_view, 8> tag_keys{"lock",   "lock_by", "fuse",  "tie",
                                                   "tie_to", "frozen",  "stone", "zone"};

// The key for a name in its `loose_spelling`, or nothing.
std::string_view tag_named(std::string_view loose);

// Sets those of the map's values that are tags, however their keys are spelt.
void take_over_tags(const Tree& map, Tree& tags);

// Once for each key that some tile has and the game does not.
void warn_of_idle_tags(const std::vector<Tree>& tags, std::string_view game,
                       std::initializer_list<std::string_view> own, Warnings& warnings);

}  // namespace tileproof
