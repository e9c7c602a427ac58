#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <system_error>

#include "model/error.hpp"
#include "model/support/path.hpp"

// What files need of the system, beyond std::filesystem. Failures are InputErrors that name the file.
namespace tileproof {

inline InputError disk_error(const Path& path, const std::string& action, const std::string& cause) {
  return {path_text(path), {}, "cannot " + action + ": " + cause};
}

// Windows would word its own codes in the user's code page.
inline InputError disk_error(const Path& path, const std::string& action, std::error_code code) {
  return disk_error(path, action, code.default_error_condition().message());
}

// It is closed with its owner, and no child process gets it.
class OpenFile {
 public:
  enum class Use : std::uint8_t { read, create, append };  // `create` refuses a file that exists

  // Errors name `shown`, if it is given.
  OpenFile(const Path& path, Use use, const Path& shown = {});
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile();

  // How many bytes it got, which is 0 only at the end.
  [[nodiscard]] std::size_t read(std::span<char> block) const;
  void write(std::string_view bytes) const;

  // Returns once all that was written is on the disk.
  void sync() const;

 private:
  Path shown_;
  std::intptr_t handle_;
};

// Keeps other runs out of a folder, until it is destroyed or its process is killed.
class FolderLock {
 public:
  explicit FolderLock(const Path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

  [[nodiscard]] bool is_refused() const { return is_refused_; }

 private:
  std::intptr_t handle_;
  bool is_refused_ = false;
};

// Gives a closed file another name in its folder, in one step, and in place of any file of that name.
void rename_over(const Path& from, const Path& to);

// A new name is on the disk only once its folder is. Until then a power cut could keep a later step, such as
// a pack's manifest, and lose this one.
void sync_folder_of(const Path& path);

// A symbolic link, or on Windows also a junction.
bool is_link(const Path& path);

// From the root, without `.` and `..`. Links are not followed.
Path absolute_path(const Path& path);

// The same with every link on the way followed. The path need not exist. Nothing if a link leads nowhere.
std::optional<Path> real_path(const Path& path);

}  // namespace tileproof
