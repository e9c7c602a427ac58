#include "studio/session.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "model/support/sha256.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

constexpr std::chrono::seconds settings_life{2};
constexpr std::array<std::string_view, 6> side_extensions{".jq", ".tsx", ".tsj",
                                                          ".tx", ".tj",  ".tiled-project"};

Path folder_of_studio(const Path& path) {
  if (is_folder(path)) return path;
  if (!path_exists(path)) throw InputError(path_text(path), {}, "there is no such file or folder");
  return path.has_parent_path() ? path.parent_path() : ".";
}

}  // namespace

Session::Session(StudioOptions given)
    : options(std::move(given)),
      levels(folder_of_studio(options.path)),
      pictures(options.pictures.empty() ? levels.root() : Path(options.pictures)),
      first_file(is_folder(options.path) ? "" : Path(options.path).filename().string()) {}

std::shared_ptr<SettingsFinder> Session::settings() {
  const std::scoped_lock lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  if (!settings_ || now - settings_read_ > settings_life) {
    settings_ = std::make_shared<SettingsFinder>();
    settings_->import_option = options.importer;
    settings_->fence = absolute_path(levels.root());
    settings_read_ = now;
  }
  return settings_;
}

std::string Session::settings_version(const Workspace::Listing& listing) {
  std::string stamps;
  for (const Workspace::Entry& entry : listing.files) {
    const Path name = entry.name;
    const bool is_side_file = std::ranges::count(side_extensions, lower_case(name.extension().string())) > 0;
    if (is_side_file || name.filename() == hints_file_name) stamps += entry.name + entry.stamp;
  }
  for (Path above = absolute_path(levels.root()); above.has_relative_path();) {
    above = above.parent_path();
    stamps += stamp_of(above / hints_file_name);
  }
  std::string version = sha256(stamps);
  const std::scoped_lock lock(mutex_);
  if (std::exchange(settings_version_, version) != version) settings_.reset();
  return version;
}

Path Ask::path() const {
  const Tree& file = fields.optional("file");
  return file.text.empty() ? session.levels.root() / "new" : session.levels.path_of(file.text);
}

Grading Ask::grading_of(const Level& level) const {
  const Grading grading = in_folder(session.options.grading, session.settings()->above(path()), level);
  grading.require_crowd_for(level.board);
  return grading;
}

}  // namespace tileproof
