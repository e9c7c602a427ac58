#include "store/settings.hpp"

#include <fnmatch.h>

#include <algorithm>

#include "formats/yaml.hpp"
#include "store/load.hpp"
#include "store/pack.hpp"

namespace tileproof {
namespace {

FolderSettings load_settings(const Path& file) {
  return {file, within_file(path_text(file), [&] { return read_settings(read_yaml(read_text(file))); })};
}

const Spec& spec_of_pack(const FolderSettings& folder) {
  return folder.pack_spec.get([&] {
    const Recipe recipe = load_manifest(folder.manifest).recipe;
    return within_file(path_text(folder.manifest), [&] { return spec_of(recipe); });
  });
}

// As in a .gitignore, a pattern without a slash is for a name in any folder, and only `**` reaches over one.
bool matches_pattern(const Path& path, std::string pattern) {
  std::ranges::replace(pattern, '\\', '/');
  if (pattern.ends_with('/')) pattern.pop_back();
  if (pattern.find('/') == std::string::npos)
    return fnmatch(pattern.c_str(), path.filename().string().c_str(), 0) == 0;
  if (const std::size_t any = pattern.find("**/"); any != std::string::npos) {
    if (matches_pattern(path, std::string(pattern).erase(any, 3))) return true;  // it may be no folder at all
  }
  const int flags = pattern.find("**") == std::string::npos ? FNM_PATHNAME : 0;
  pattern = path_text(Path(pattern).lexically_normal().relative_path());
  return fnmatch(pattern.c_str(), path_text(path).c_str(), flags) == 0;
}

// For messages, which would otherwise give it from the root.
Path shortest_path(const Path& path) {
  const Path here = absolute_path(".");
  return lies_within(path, here) ? absolute_path(path).lexically_relative(here) : path;
}

std::shared_ptr<Adapter> load_adapter(const Tree& name, const Path& settings, Adapter::Way way) {
  try {
    return std::make_shared<Adapter>(shortest_path(beside(settings, name.text)), way);
  } catch (const InputError& error) {
    throw InputError(path_text(settings), name.place, error.what());
  }
}

}  // namespace

std::optional<FoundCrowd> FolderSettings::crowd() const {
  if (const std::optional<Tree>& named = settings.crowd)
    return named_crowd.get([this, name = *named] { return load_crowd(name, file); });
  if (manifest.empty()) return std::nullopt;
  const Crowd& own = spec_of_pack(*this).chapter_of(1).conditions.crowd;
  if (own.game.empty()) return std::nullopt;
  return FoundCrowd{own, path_text(manifest)};
}

double FolderSettings::time_limit(std::string_view level_name) const {
  const double own = settings.conditions.time_limit;
  return own > 0 ? own : pack_conditions(level_name).time_limit;
}

Conditions FolderSettings::pack_conditions(std::string_view level_name) const {
  if (manifest.empty()) return {};
  return spec_of_pack(*this).chapter_of(level_number(level_name).value_or(1)).conditions;
}

bool FolderSettings::skips(const Path& path) const {
  if (settings.not_levels.empty()) return false;
  Path start;
  for (const Path& name : absolute_path(path).lexically_relative(file.parent_path())) {
    start /= name;
    const auto names_it = [&](const Tree& pattern) { return matches_pattern(start, pattern.text); };
    if (std::ranges::any_of(settings.not_levels, names_it)) return true;
  }
  return false;
}

std::shared_ptr<Adapter> FolderSettings::importer() const {
  if (!settings.import_program) return nullptr;
  return named_importer.get([&] { return load_adapter(*settings.import_program, file, Adapter::Way::in); });
}

std::shared_ptr<Adapter> FolderSettings::exporter() const {
  if (!settings.export_program) return nullptr;
  return named_exporter.get([&] { return load_adapter(*settings.export_program, file, Adapter::Way::out); });
}

const FolderSettings& SettingsFinder::above(const Path& file) {
  const std::scoped_lock lock(mutex_);
  return *for_folder(absolute_path(file).parent_path());
}

std::shared_ptr<const FolderSettings> SettingsFinder::for_folder(const Path& folder) {
  std::shared_ptr<const FolderSettings>& known = by_folder_[folder];
  if (known) return known;
  if (const Path file = folder / hints_file_name; path_exists(file)) {
    known = std::make_shared<FolderSettings>(load_settings(file));
  } else {
    known = folder == folder.parent_path() ? std::make_shared<FolderSettings>()
                                           : for_folder(folder.parent_path());
  }
  if (const Path manifest = manifest_over(folder); !manifest.empty())
    known = std::make_shared<FolderSettings>(FolderSettings{known->file, known->settings, manifest});
  return known;
}

}  // namespace tileproof
