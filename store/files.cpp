#include "store/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <random>
#include <system_error>
#include <utility>

#include "formats/encoding.hpp"
#include "model/error.hpp"

namespace tileproof {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view temporary_prefix = ".tileproof-";
constexpr std::size_t block_bytes = std::size_t{1} << 16;

Path temporary_beside(const Path& path) {
  make_folder(path.parent_path());
  std::random_device dice;
  return path.parent_path() / fmt::format("{}{:08x}{:08x}.tmp", temporary_prefix, dice(), dice());
}

// Writing goes through a link, and leaves the link in place.
Path resolved(Path path) {
  if (!is_link(path)) return path;
  const std::optional<Path> target = real_path(path);
  if (!target || !path_exists(*target))
    throw disk_error(path, "follow the link", std::make_error_code(std::errc::no_such_file_or_directory));
  return *target;
}

}  // namespace

std::string read_start(const Path& path, std::size_t bytes) {
  const OpenFile file(path, OpenFile::Use::read);
  std::string content;
  std::array<char, block_bytes> block;
  while (content.size() < bytes) {
    const std::size_t got = file.read({block.data(), std::min(block.size(), bytes - content.size())});
    if (got == 0) break;
    content.append(block.data(), got);
  }
  return content;
}

std::string read_file(const Path& path, std::size_t limit) {
  std::error_code has_no_size;  // as a pipe has none
  const bool is_too_large = fs::file_size(path, has_no_size) > limit && !has_no_size;
  std::string content = is_too_large ? "" : read_start(path, limit + 1);
  if (is_too_large || content.size() > limit) {
    throw InputError(path_text(path), {}, fmt::format("the file is past the limit of {} MiB", limit >> 20));
  }
  return content;
}

std::string read_text(const Path& path, std::size_t limit) {
  return within_file(path_text(path), [&] { return decode_text(read_file(path, limit)); });
}

Path ordinary_file(Path path) {
  std::error_code code;
  if (fs::is_other(path, code)) throw InputError(path_text(path), {}, "this is not an ordinary file");
  return path;
}

// Paths in files that were made on Windows may have backslashes.
Path beside(const Path& file, std::string name) {
  if (!path_exists(file.parent_path() / name)) std::ranges::replace(name, '\\', '/');
  return file.parent_path() / name;
}

bool path_exists(const Path& path) {
  std::error_code code;
  return fs::exists(fs::symlink_status(path, code));
}

bool is_folder(const Path& path) {
  std::error_code code;
  return fs::is_directory(path, code);
}

bool same_file(const Path& a, const Path& b) {
  std::error_code code;
  return fs::equivalent(a, b, code);
}

bool lies_within(const Path& path, const Path& folder) {
  const Path way = absolute_path(path).lexically_relative(absolute_path(folder));
  return !way.empty() && *way.begin() != "..";  // there is no way to another drive
}

// Writing through a link that leads nowhere would make a file wherever it points.
bool really_lies_within(const Path& path, const Path& folder) {
  const std::optional<Path> real = real_path(path);
  const std::optional<Path> real_folder = real_path(folder);
  return real && real_folder && lies_within(*real, *real_folder);
}

void make_folder(const Path& path) {
  if (path.empty()) return;
  const bool is_root = !absolute_path(path).has_relative_path();  // first, since it refuses some paths
  if (is_folder(path)) return;
  if (!is_root && !path_exists(path.parent_path())) make_folder(path.parent_path());
  std::error_code code;
  fs::create_directories(path, code);
  if (code) throw disk_error(path, "make the folder", code);
  sync_folder_of(path);
}

void remove_file(const Path& path) {
  std::error_code code;
  fs::remove(path, code);
  if (code) throw disk_error(path, "remove", code);
}

void remove_folder_if_empty(const Path& folder) {
  std::error_code is_not_empty;
  if (is_folder(folder) && !is_link(folder)) fs::remove(folder, is_not_empty);
}

void require_other_than_input(const Path& out, const Path& input) {
  if (same_file(out, input))
    throw InputError(path_text(out), {},
                     "this is the input, which is never overwritten; choose another --out");
}

void require_replaceable(const Path& path, const std::function<bool(std::string_view)>& is_ours) {
  if (!path_exists(path)) return;
  std::error_code code;
  if (fs::is_regular_file(path, code)) {
    const std::string start = read_start(path, 4096);
    if (start.empty() || is_ours(start)) return;
  }
  throw InputError(path_text(path), {},
                   "this exists, and is not this command's own output; remove it or choose another name");
}

AtomicFile::AtomicFile(Path path)
    : path_(resolved(std::move(path))),
      temporary_(temporary_beside(path_)),
      file_(std::in_place, temporary_, OpenFile::Use::create, path_) {}

AtomicFile::~AtomicFile() {
  file_.reset();
  if (temporary_.empty()) return;
  std::error_code code;
  fs::permissions(temporary_, fs::perms::owner_all, code);  // Windows removes no read-only file
  fs::remove(temporary_, code);
}

void AtomicFile::write(std::string_view bytes) {
  buffer_ += bytes;
  if (buffer_.size() < block_bytes || !file_) return;
  file_->write(buffer_);
  buffer_.clear();
}

void AtomicFile::flush() {
  if (!file_) return;
  file_->write(buffer_);
  file_->sync();
  file_.reset();
}

void AtomicFile::commit() {
  flush();
  std::error_code code;
  if (const fs::file_status old = fs::status(path_, code); fs::is_regular_file(old))
    fs::permissions(temporary_, old.permissions(), code);  // some file systems have none
  rename_over(temporary_, path_);
  temporary_.clear();
  sync_folder_of(path_);
}

bool AtomicFile::is_leftover(const std::string& name) {
  return name.starts_with(temporary_prefix) && name.ends_with(".tmp");
}

void write_file(const Path& path, std::string_view bytes) {
  AtomicFile file(path);
  file.write(bytes);
  file.commit();
}

void write_new_file(const Path& path, const std::string& text, const Path& input, bool force) {
  require_other_than_input(path, input);
  require_replaceable(path, [](std::string_view /*start*/) { return true; });
  if (path_exists(path) && !force) {
    const std::string held = read_start(path, text.size() + 1);
    if (held == text) return;
    if (!held.empty())
      throw InputError(path_text(path), {}, "this file exists; remove it, or use --force to replace it");
  }
  write_file(path, text);
}

void append_to_file(const Path& path, std::string_view bytes) {
  OpenFile(path, OpenFile::Use::append).write(bytes);
}

}  // namespace tileproof
