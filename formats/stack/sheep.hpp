#pragma once

#include "model/level.hpp"

// Sheep-a-Sheep's own JSON, in the dialects that people save it in.
namespace tileproof {

bool is_sheep(const Tree& document);

// Tiles that the file leaves to be dealt stay blank.
Level read_sheep(const Tree& document);

}  // namespace tileproof
