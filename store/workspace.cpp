#include "store/workspace.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <system_error>
#include <utility>

#include "model/error.hpp"
#include "model/support/sha256.hpp"
#include "model/support/text.hpp"
#include "store/find.hpp"

namespace tileproof {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view drafts_folder = ".tileproof-drafts";
constexpr std::string_view leads_outside = "this leads out of the studio's folder";

// Renaming would replace it all the same. Version control marks files so until they are checked out.
void require_writable(const Path& file) {
  std::error_code code;
  if ((fs::status(file, code).permissions() & fs::perms::owner_write) == fs::perms::none)
    throw InputError(path_text(file), {}, "this file is read-only; check it out, or save a copy");
}

}  // namespace

std::string stamp_of(const Path& file) {
  std::error_code code;
  return fmt::format("{} {}", fs::file_size(file, code),
                     fs::last_write_time(file, code).time_since_epoch().count());
}

Workspace::Workspace(Path root) : root_(std::move(root)) {
  if (!is_folder(root_)) throw InputError(path_text(root_), {}, "there is no such folder");
}

Path Workspace::inside(const Path& below) const {
  Path path = (root_ / below).lexically_normal();
  if (!really_lies_within(path, root_)) throw InputError(path_text(below), {}, std::string(leads_outside));
  return path;
}

Path Workspace::path_of(const std::string& name) const {
  const Path below = name;
  if (!below.has_filename() || name.find('\0') != std::string::npos)
    throw InputError(in_quotes(name) + " is not the name of a file");
  if (below.has_root_path() || std::ranges::count(below, "..") > 0)
    throw InputError(name, {}, std::string(leads_outside));
  if (std::ranges::any_of(below, [](const Path& part) { return is_bystander(path_text(part)); }))
    throw InputError(name, {}, "the studio leaves hidden files and .meta files alone");
  return inside(below);
}

// A link to a folder is not followed: what it leads to is listed under its own name, or is out of bounds.
void Workspace::add_folder(const Path& below, std::size_t& budget, Listing& listing) const {
  for (const std::string& own : list_folder(root_ / below)) {
    if (is_bystander(own)) continue;
    listing.is_cut_short = budget == 0;
    if (listing.is_cut_short) return;
    --budget;
    const std::string name = (below / own).generic_string();
    try {
      std::error_code code;
      const bool is_linked = is_link(root_ / name);
      const Path path = is_linked ? inside(name) : root_ / name;
      if (valid_utf8(own) != own) throw InputError("its name is not UTF-8; rename it");
      if (fs::is_regular_file(path, code)) listing.files.push_back({name, stamp_of(path)});
      if (!is_linked && is_folder(path)) add_folder(name, budget, listing);
    } catch (const InputError& error) {
      listing.files.push_back({.name = valid_utf8(name), .error = error.cause()});
    }
  }
}

Workspace::Listing Workspace::list() const {
  Listing listing;
  std::size_t budget = most_entries;
  add_folder({}, budget, listing);
  return listing;
}

std::optional<std::string> Workspace::read(const std::string& name) const {
  const Path path = path_of(name);
  if (!path_exists(path)) return std::nullopt;
  return read_file(ordinary_file(path));
}

bool Workspace::replace(const std::string& name, const std::optional<std::string>& expected,
                        std::string_view bytes) {
  const std::scoped_lock lock(writing_);
  const Path path = path_of(name);
  if (expected) require_writable(path);
  AtomicFile file(path);
  file.write(bytes);
  file.flush();
  if (read(name) != expected) return false;
  file.commit();
  return true;
}

void Workspace::keep_draft(const std::string& key, std::string_view text) {
  const std::scoped_lock lock(writing_);
  const Path path = inside(Path(drafts_folder) / (sha256(key) + ".json"));
  if (!text.empty()) {
    write_file(path, text);
    return;
  }
  if (path_exists(path)) remove_file(path);
  remove_folder_if_empty(path.parent_path());
}

std::vector<std::string> Workspace::drafts() const {
  std::vector<std::string> texts;
  for (const std::string& name : list_folder(inside(drafts_folder))) {
    if (!is_bystander(name)) texts.push_back(read_file(ordinary_file(inside(Path(drafts_folder) / name))));
  }
  return texts;
}

}  // namespace tileproof
