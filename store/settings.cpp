#include "store/settings.hpp"

#include "formats/yaml.hpp"
#include "store/load.hpp"
#include "store/pack.hpp"

namespace tileproof {
namespace {

FolderSettings load_settings(const Path& file) {
  return {file, within_file(file.string(), [&] { return read_settings(read_yaml(read_text(file))); })};
}

const Spec& spec_of_pack(const FolderSettings& folder) {
  return folder.pack_spec.get([&] {
    const Recipe recipe = load_manifest(folder.manifest).recipe;
    return within_file(folder.manifest.string(), [&] { return spec_of(recipe); });
  });
}

}  // namespace

std::optional<FoundCrowd> FolderSettings::crowd() const {
  if (const std::optional<Tree>& named = settings.crowd)
    return named_crowd.get([this, name = *named] { return load_crowd(name, file); });
  if (manifest.empty()) return std::nullopt;
  const Crowd& own = spec_of_pack(*this).chapter_of(1).conditions.crowd;
  if (own.game.empty()) return std::nullopt;
  return FoundCrowd{own, manifest.string()};
}

double FolderSettings::time_limit(std::string_view level_name) const {
  if (settings.conditions.time_limit > 0 || manifest.empty()) return settings.conditions.time_limit;
  return spec_of_pack(*this).chapter_of(level_number(level_name).value_or(1)).conditions.time_limit;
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
