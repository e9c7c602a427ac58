#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "model/tree.hpp"

namespace tileproof {

// Offered each item of each list under a top-level key. If it takes the item, the tree and its limits do not.
using ItemTaker = std::function<bool(const std::string& key, const Tree& item)>;

// Reads JSON, with or without comments, bare or as the value in a JavaScript assignment.
Tree read_json(std::string_view text, const ItemTaker& take = {});

// Whether the text starts as JSON or such an assignment would.
bool looks_like_json(std::string_view text);

// Whether a list or map is flat enough for one line of a document.
bool fits_a_line(const Tree& tree);

// On one line, without a line end.
std::string json_line(const Tree& tree);

// Indented, with each tile or row on a line of its own so that changes show well in a diff.
std::string json_document(const Tree& tree);

}  // namespace tileproof
