#pragma once

#include <string>

#include "formats/chapter.hpp"

namespace tileproof {

// `name` serves if the spec gives none. A `crowd` must be the crowd itself, and no longer the name of its
// file.
Spec read_spec(const Tree& document, const std::string& name, const LevelLoader& load);

}  // namespace tileproof
