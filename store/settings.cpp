#include "store/settings.hpp"

#include "formats/manifest.hpp"
#include "formats/yaml.hpp"
#include "store/pack.hpp"

namespace tileproof {
namespace {

FolderSettings load_settings(const Path& file) {
  return {file, within_file(file.string(), [&] { return read_settings(read_yaml(read_text(file))); })};
}

std::optional<FoundCrowd> find_crowd(const FolderSettings& folder) {
  if (folder.settings.crowd) return load_crowd(*folder.settings.crowd, folder.file);
  if (folder.manifest.empty()) return std::nullopt;
  const Crowd crowd = crowd_of(load_manifest(folder.manifest).recipe);
  if (crowd.game.empty()) return std::nullopt;
  return FoundCrowd{crowd, folder.manifest.string()};
}

}  // namespace

std::optional<FoundCrowd> FolderSettings::crowd() const {
  const std::scoped_lock lock(crowd_cache->mutex);
  if (!crowd_cache->is_filled) crowd_cache->crowd = find_crowd(*this);
  crowd_cache->is_filled = true;
  return crowd_cache->crowd;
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
