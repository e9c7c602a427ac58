#pragma once

#include <set>
#include <string>

#include "formats/hints.hpp"
#include "store/files.hpp"
#include "store/settings.hpp"

namespace tileproof {

// Wherever a layout of the stack spec at `path` is `like` a folder, puts the folder's measures in place of
// its name. So a manifest makes its pack again without the folder.
void measure_likes(Tree& spec, const Path& path, const Hints& hints, SettingsFinder& settings,
                   std::set<std::string>& warnings);

}  // namespace tileproof
