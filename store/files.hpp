#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "model/limits.hpp"
#include "system/disk.hpp"

// Reading and writing single files. Failures are InputErrors that name the file.
namespace tileproof {

std::string read_file(const Path& path, std::size_t limit = limits::file_bytes);

// The file as UTF-8 with "\n" line ends.
std::string read_text(const Path& path, std::size_t limit = limits::file_bytes);

// At most the first `bytes` of a file.
std::string read_start(const Path& path, std::size_t bytes);

// The path, unless it is a pipe or a device, where reading might never end.
Path ordinary_file(Path path);

// The path that `file` means by `name`.
Path beside(const Path& file, std::string name);

bool path_exists(const Path& path);
bool is_folder(const Path& path);
bool same_file(const Path& a, const Path& b);
// Whether the path is the folder, or leads into it.
bool lies_within(const Path& path, const Path& folder);
// The same once every link on the way has been followed. The path need not exist.
bool really_lies_within(const Path& path, const Path& folder);
void make_folder(const Path& path);
void remove_file(const Path& path);
void remove_folder_if_empty(const Path& folder);

void require_other_than_input(const Path& out, const Path& input);

// Refuses to go on if something is at the path, unless it is an empty file or one that `is_ours` recognises
// by its first bytes.
void require_replaceable(const Path& path, const std::function<bool(std::string_view start)>& is_ours);

// A file that appears whole or not at all: it is written under a hidden name, and renamed by `commit`, after
// which it is on the disk.
class AtomicFile {
 public:
  explicit AtomicFile(Path path);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  void write(std::string_view bytes);
  void commit();

  // The slow part of `commit`, for a caller that has a last look to take before the file is replaced. Nothing
  // more can be written.
  void flush();

  // Whether a file so named is what a killed writer left behind.
  static bool is_leftover(const std::string& name);

 private:
  Path path_;
  Path temporary_;
  std::optional<OpenFile> file_;  // until `flush`
  std::string buffer_;
};

void write_file(const Path& path, std::string_view bytes);
// Refuses to replace `input`, and without `force` any other file that does not hold this very text.
void write_new_file(const Path& path, const std::string& text, const Path& input, bool force);

// For a log that other programs add to as well.
void append_to_file(const Path& path, std::string_view bytes);

}  // namespace tileproof
