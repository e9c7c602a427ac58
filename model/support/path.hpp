#pragma once

#include <algorithm>
#include <filesystem>
#include <string>

namespace tileproof {

using Path = std::filesystem::path;

// With `/` between its parts, which Windows takes too, so that results and baselines read the same on every
// system. `generic_string` would also drop the doubled slashes of a path as its user typed it.
inline std::string path_text(const Path& path) {
  std::string text = path.string();
  std::ranges::replace(text, static_cast<char>(Path::preferred_separator), '/');
  return text;
}

}  // namespace tileproof
