#pragma once

#include <string>
#include <string_view>

#include "model/tree.hpp"

namespace tileproof {

// Reads one YAML document, with its aliases and merge keys expanded.
Tree read_yaml(std::string_view text);

// With each tile or row on a line of its own.
std::string yaml_document(const Tree& tree);

}  // namespace tileproof
