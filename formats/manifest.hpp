#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "model/crowd.hpp"
#include "model/manifest.hpp"

namespace tileproof {

// Equal for recipes that make the same levels, so it leaves out the count.
std::string recipe_id(const Recipe& recipe);

// The crowd that its levels are graded by, which is the usual one unless the spec has its own.
Crowd crowd_of(const Recipe& recipe);

// "levels/meadow-0001.json" or "rejected/meadow-0001.json".
std::string level_path(const std::string& pack_name, const PackEntry& entry);

// "meadow-0001".
std::string level_name(const std::string& pack_name, int number);

// Refuses a name that cannot be part of a file name, on any system that a pack is copied to.
void require_pack_name(const std::string& name, Place place);

Manifest read_manifest(std::string_view text);

// In pieces, since a manifest may list a million levels.
void write_manifest(const Manifest& manifest, const std::function<void(std::string_view)>& write);

Tree entry_tree(const std::string& pack_name, const PackEntry& entry);
PackEntry read_entry(const Tree& value);

}  // namespace tileproof
