#pragma once

#include <string_view>

#include "model/tree.hpp"

namespace tileproof {

// Reads one YAML document, with its aliases and merge keys expanded.
Tree read_yaml(std::string_view text);

}  // namespace tileproof
