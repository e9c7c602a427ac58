#pragma once

#include <string_view>

#include "model/tree.hpp"

namespace tileproof {

// Reads decoded text as JSON or YAML: by the extension of its file's name, or else by how it starts.
Tree read_document(std::string_view text, std::string_view file_name);

enum class DocumentType : std::uint8_t { level, spec, manifest, other };

// What a document is meant to be, even if it has mistakes.
DocumentType type_of(const Tree& document);

// Whether text that does not parse may be a broken level.
bool may_be_level(std::string_view text, std::string_view file_name);

}  // namespace tileproof
