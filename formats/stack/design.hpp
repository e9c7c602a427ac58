#pragma once

#include <string_view>
#include <vector>

#include "formats/fields.hpp"
#include "model/stack/design.hpp"

// What a spec's `layout` says of a stack design, apart from its tiles and layers.
namespace tileproof {

std::vector<std::string_view> design_keys();
StackDesign read_design(const Fields& layout);

}  // namespace tileproof
