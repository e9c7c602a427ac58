#pragma once

#include <cstdint>

#include "formats/hints.hpp"
#include "formats/tiled/tilesets.hpp"

namespace tileproof {

// A global tile id without the four flags that flip and turn the tile.
constexpr std::uint32_t tiled_id_mask = 0x0FFFFFFF;

bool is_tiled_map(const Tree& document);

// A map in the shape of Tiled's JSON. Its own properties overrule the hints.
Level read_tiled_map(const Tree& map, const Hints& hints, const SideLoader& load);

}  // namespace tileproof
