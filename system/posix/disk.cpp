#include "system/disk.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>

namespace tileproof {
namespace {

InputError last_error(const Path& path, const char* action) {
  return disk_error(path, action, {errno, std::generic_category()});
}

int open_flags(OpenFile::Use use) {
  if (use == OpenFile::Use::read) return O_RDONLY;
  return O_WRONLY | O_CREAT | (use == OpenFile::Use::create ? O_EXCL : O_APPEND);
}

int descriptor(std::intptr_t handle) { return static_cast<int>(handle); }

int open_folder(const Path& folder) { return open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC); }

}  // namespace

OpenFile::OpenFile(const Path& path, Use use, const Path& shown)
    : shown_(shown.empty() ? path : shown), handle_(open(path.c_str(), open_flags(use) | O_CLOEXEC, 0666)) {
  if (handle_ < 0) throw last_error(shown_, use == Use::read ? "read" : "write");
}

OpenFile::~OpenFile() { close(descriptor(handle_)); }

std::size_t OpenFile::read(std::span<char> block) const {
  for (;;) {
    const ssize_t got = ::read(descriptor(handle_), block.data(), block.size());
    if (got >= 0) return got;
    if (errno != EINTR) throw last_error(shown_, "read");
  }
}

void OpenFile::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor(handle_), bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) throw last_error(shown_, "write");
    if (written > 0) bytes.remove_prefix(written);
  }
}

void OpenFile::sync() const {
  if (fsync(descriptor(handle_)) != 0) throw last_error(shown_, "write");
}

// A file system that has no locks refuses nobody.
FolderLock::FolderLock(const Path& folder) : handle_(open_folder(folder)) {
  if (handle_ < 0) throw last_error(folder, "read");
  is_refused_ = flock(descriptor(handle_), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

FolderLock::~FolderLock() { close(descriptor(handle_)); }

void rename_over(const Path& from, const Path& to) {
  if (std::rename(from.c_str(), to.c_str()) != 0) throw last_error(to, "write");
}

// Some file systems cannot sync a folder, and some folders may be written to but not opened.
void sync_folder_of(const Path& path) {
  const int folder = open_folder(path.has_parent_path() ? path.parent_path() : ".");
  if (folder < 0) return;
  const int code = fsync(folder) == 0 ? 0 : errno;
  close(folder);
  if (code != 0 && code != EINVAL && code != ENOTSUP)
    throw disk_error(path, "write", {code, std::generic_category()});
}

bool is_link(const Path& path) {
  std::error_code code;
  return std::filesystem::is_symlink(path, code);
}

Path absolute_path(const Path& path) {
  std::error_code code;
  return std::filesystem::absolute(path, code).lexically_normal();
}

std::optional<Path> real_path(const Path& path) {
  std::error_code code;
  // Not `absolute_path`: `..` after a link leads above its target, and must not be struck out with the link.
  Path real = std::filesystem::weakly_canonical(std::filesystem::absolute(path, code), code);
  if (code || is_link(real)) return std::nullopt;
  return real;
}

}  // namespace tileproof
