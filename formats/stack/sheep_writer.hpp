#pragma once

#include <string>
#include <vector>

#include "model/level.hpp"

namespace tileproof {

// A stack level in Sheep-a-Sheep's JSON. It adds what that format cannot hold to `dropped`.
Tree sheep_tree(const Level& level, std::vector<std::string>& dropped);

}  // namespace tileproof
