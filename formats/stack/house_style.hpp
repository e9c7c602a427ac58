#pragma once

#include "model/stack/design.hpp"
#include "model/tree.hpp"

// A spec's `like`, once the measures of its folder have taken the place of the folder's name.
namespace tileproof {

HouseStyle read_house_style(const Tree& value);
Tree house_style_tree(const HouseStyle& style);

}  // namespace tileproof
