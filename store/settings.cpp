#include "store/settings.hpp"

#include "formats/yaml.hpp"

namespace tileproof {
namespace {

FolderSettings load_settings(const Path& file) {
  return {file, within_file(file.string(), [&] { return read_settings(read_yaml(read_text(file))); })};
}

}  // namespace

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
  return known;
}

}  // namespace tileproof
