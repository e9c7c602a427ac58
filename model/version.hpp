#pragma once

#include <string_view>

namespace tileproof {

// The format of manifests and proofs, and of every level that it can hold.
constexpr int format_version = 1;

// The format of a level that a loader of format 1 would play wrongly, so that such a loader refuses it. No
// later one is read.
constexpr int extended_format_version = 2;

std::string_view tool_version();

}  // namespace tileproof
