#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "model/manifest.hpp"
#include "store/files.hpp"

namespace tileproof {

// Whether the folder holds a pack of ours, finished or not.
bool is_pack(const Path& folder);
bool is_manifest(const Path& file);

// The manifest of the pack whose accepted or rejected levels lie in this folder, or an empty path.
Path manifest_over(const Path& folder);

Manifest load_manifest(const Path& file);

// Refuses a pack that is still being made, or whose making was cut short.
void require_finished(const Path& folder);
Manifest load_finished_manifest(const Path& folder);

// Of a level file. Line ends do not count, since version control may change them.
std::string checksum(const std::string& bytes);

// A folder that a pack is being written to.
//
// From the first write to the last, the folder holds a journal with a line for each level that is done. The
// journal marks the pack as unfinished, and lets the next run take up the work.
class PackWriter {
 public:
  // Locks the folder, and refuses it if it holds anything but a pack of this name.
  PackWriter(Path folder, std::string name);

  [[nodiscard]] const Path& folder() const { return folder_; }

  // What the folder held: the last finished pack, and the levels of an unfinished run since.
  [[nodiscard]] const std::optional<Manifest>& previous() const { return previous_; }
  [[nodiscard]] const std::map<int, PackEntry>& journal() const { return journal_; }

  // Refuses the folder if somebody has edited a level in it, which replacing the pack would lose.
  void require_unedited() const;

  void begin();

  // Several threads may add levels at once.
  void add(const PackEntry& entry, const std::string& bytes);

  // Removes the levels that the manifest does not list, and writes it.
  void finish(const Manifest& manifest);

 private:
  void read_journal();
  void require_only_ours() const;
  [[nodiscard]] std::optional<int> number_of(const std::string& file_name) const;
  [[noreturn]] void refuse(const std::string& cause) const;

  Path folder_;
  std::string name_;
  FolderLock lock_;
  bool unfinished_ = false;
  std::optional<Manifest> previous_;
  std::map<int, PackEntry> journal_;
  std::set<std::string> journalled_;  // the checksums of all its lines, even those that a later one overrules
  std::optional<OpenFile> journal_file_;
};

}  // namespace tileproof
