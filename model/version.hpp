#pragma once

#include <string_view>

namespace tileproof {

// The version of the level, spec and manifest formats that this build writes. It reads all earlier ones.
constexpr int format_version = 1;

std::string_view tool_version();

}  // namespace tileproof
