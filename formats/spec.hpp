#pragma once

#include <functional>
#include <string>

#include "model/spec.hpp"

namespace tileproof {

// Loads the level or layout at a path as the spec spells it. `rules` is an empty board of the spec's game.
using LevelLoader = std::function<Level(const std::string& path, const Board& rules)>;

// `name` serves if the spec gives none. A `crowd` must be the crowd itself, and no longer the name of its
// file.
Spec read_spec(const Tree& document, const std::string& name, const LevelLoader& load);

}  // namespace tileproof
