#pragma once

#include <cstdint>
#include <vector>

#include "formats/fields.hpp"

namespace tileproof {

// Exactly `count` global tile ids, with their flip flags, from the `data` of a layer or of one of its chunks.
std::vector<std::uint32_t> read_layer_data(const Fields& layer, const Tree& data, std::size_t count);

std::uint32_t as_gid(const Tree& value);

}  // namespace tileproof
