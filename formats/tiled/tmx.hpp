#pragma once

#include <string_view>

#include "model/tree.hpp"

namespace tileproof {

// A Tiled map, tileset or template in XML, as the tree that Tiled's JSON form of it has.
// Layer data that is not in base64 becomes one text, with the encoding "csv".
Tree read_tmx(std::string_view text);

}  // namespace tileproof
