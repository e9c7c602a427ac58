#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string_view>

#include "formats/settings.hpp"
#include "store/files.hpp"

namespace tileproof {

constexpr std::string_view hints_file_name = "tileproof.yaml";

struct FolderSettings {
  Path file;  // empty if there is none, and the settings are then the defaults
  Settings settings;
};

// Finds the nearest tileproof.yaml in a file's folder or above it, and reads each only once. Several threads
// may use one at once.
class SettingsFinder {
 public:
  const FolderSettings& above(const Path& file);

 private:
  std::shared_ptr<const FolderSettings> for_folder(const Path& folder);

  std::mutex mutex_;
  std::map<Path, std::shared_ptr<const FolderSettings>> by_folder_;
};

}  // namespace tileproof
