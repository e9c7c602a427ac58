#include "studio/level_file.hpp"

#include <algorithm>
#include <utility>

#include "model/support/sha256.hpp"
#include "model/support/text.hpp"

namespace tileproof {

LevelFile::LevelFile(Session& session, Path path, std::string bytes, bool named)
    : path_(std::move(path)),
      bytes_(std::move(bytes)),
      settings_(session.settings()),
      contents_(load_bytes({.path = path_text(path_), .named = named}, bytes_, session.options.hints,
                           *settings_)) {}

bool LevelFile::is_yaml() const { return has_yaml_name(path_); }

Level LevelFile::level(const std::string& part) const {
  const std::vector<Part>& levels = contents_.levels;
  if (levels.empty()) throw InputError(path_text(path_), {}, "this is a spec, not a level; use `generate`");
  const auto found = std::ranges::find(levels, part, &Part::name);
  if (found != levels.end()) return read_part(*found, path_text(path_));
  if (part.empty()) throw InputError(path_text(path_), {}, holds_many(levels) + "; choose one from the list");
  throw InputError(path_text(path_), {}, "it holds no level " + in_quotes(part));
}

bool has_yaml_name(const Path& path) {
  const std::string extension = lower_case(path.extension().string());
  return extension == ".yaml" || extension == ".yml";
}

std::string version_of(const std::string& bytes) { return sha256(bytes); }

}  // namespace tileproof
