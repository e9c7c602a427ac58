#include "store/pack.hpp"

#include <fmt/format.h>

#include "formats/encoding.hpp"
#include "formats/fields.hpp"
#include "formats/json.hpp"
#include "formats/manifest.hpp"
#include "model/support/sha256.hpp"
#include "model/support/text.hpp"
#include "store/find.hpp"

namespace tileproof {
namespace {

constexpr const char* manifest_name = "manifest.json";
constexpr const char* journal_name = "unfinished.jsonl";

Path made(const Path& folder) {
  if (path_exists(folder) && !is_folder(folder))
    throw InputError(path_text(folder), {}, "this is a file, not a folder");
  make_folder(folder);
  return folder;
}

}  // namespace

// Other programs have manifests too. Ours names the tool and a recipe, near the start unless its keys were
// sorted.
bool is_manifest(const Path& file) {
  std::error_code code;
  if (lower_case(file.extension().string()) != ".json" || !std::filesystem::is_regular_file(file, code))
    return false;
  const auto names_tool = [](std::string text) {
    std::erase_if(text, [](char c) { return static_cast<unsigned char>(c) <= ' '; });
    return text.find(R"("tool":"tileproof")") != std::string::npos &&
           text.find(R"("recipe":")") != std::string::npos;
  };
  return names_tool(read_start(file, 256)) || names_tool(read_start(file, limits::file_bytes));
}

bool is_pack(const Path& folder) {
  return path_exists(folder / journal_name) || is_manifest(folder / manifest_name);
}

Path manifest_over(const Path& folder) {
  if (folder.filename() != "levels" && folder.filename() != "rejected") return {};
  const Path file = folder.parent_path() / manifest_name;
  return is_manifest(file) ? file : Path();
}

Manifest load_manifest(const Path& file) {
  return within_file(path_text(file), [&] { return read_manifest(read_text(file, limits::index_bytes)); });
}

void require_finished(const Path& folder) {
  if (path_exists(folder / journal_name)) {
    throw InputError(path_text(folder), {},
                     "this pack is unfinished; run the command that was making it again");
  }
}

Manifest load_finished_manifest(const Path& folder) {
  require_finished(folder);
  return load_manifest(folder / manifest_name);
}

std::string checksum(const std::string& bytes) {
  try {
    return sha256(decode_text(bytes));
  } catch (const InputError&) {
    return sha256(bytes);
  }
}

PackWriter::PackWriter(Path folder, std::string name)
    : folder_(std::move(folder)), name_(std::move(name)), lock_(made(folder_)) {
  if (lock_.is_refused()) {
    throw InputError(path_text(folder_), {}, "another run is writing to this folder");
  }
  if (is_manifest(folder_ / manifest_name)) previous_ = load_manifest(folder_ / manifest_name);
  if (previous_ && previous_->name != name_) refuse("it holds the pack " + in_quotes(previous_->name));
  if (path_exists(folder_ / journal_name)) read_journal();
  require_only_ours();
}

void PackWriter::refuse(const std::string& cause) const {
  throw InputError(
      path_text(folder_), {},
      fmt::format("will not write the pack {} here: {}; choose another --out", in_quotes(name_), cause));
}

void PackWriter::read_journal() {
  const std::vector<std::string> lines = split(read_file(folder_ / journal_name, limits::index_bytes), '\n');
  if (lines[0] != json_line(Tree::map().set("unfinished", name_)))
    refuse("it holds another, unfinished pack");
  unfinished_ = true;
  for (std::size_t i = 1; i < lines.size(); ++i) {
    try {
      PackEntry entry = read_entry(read_json(lines[i]));
      journalled_.insert(entry.sha256);
      journal_[entry.number] = std::move(entry);
    } catch (const InputError&) {
      continue;  // a line that a kill cut short only means that its level is made again
    }
  }
}

std::optional<int> PackWriter::number_of(const std::string& file_name) const {
  if (!file_name.starts_with(name_ + "-") || !file_name.ends_with(".json")) return std::nullopt;
  const auto number = whole_number(file_name.substr(name_.size() + 1, file_name.size() - name_.size() - 6));
  if (!number || *number > limits::pack_levels) return std::nullopt;
  const auto small = static_cast<int>(*number);
  return level_name(name_, small) + ".json" == file_name ? std::optional(small) : std::nullopt;
}

void PackWriter::require_only_ours() const {
  const bool ours = previous_ || unfinished_;
  for (const std::string& name : list_folder(folder_)) {
    if (is_bystander(name) || name == journal_name || (ours && name == "report.html")) continue;
    if (previous_ && name == manifest_name) continue;
    if ((name != "levels" && name != "rejected") || !is_folder(folder_ / name))
      refuse("it holds " + in_quotes(name));
    for (const std::string& file : list_folder(folder_ / name)) {
      const std::optional<int> number = number_of(file);
      const bool listed = number && (unfinished_ || (previous_ && previous_->entries.contains(*number)));
      if (!listed && !is_bystander(file)) refuse("it holds " + in_quotes(path_text(Path(name) / file)));
    }
  }
}

void PackWriter::require_unedited() const {
  if (!previous_) return;
  for (const auto& [number, entry] : previous_->entries) {
    const std::string path = level_path(name_, entry);
    if (!path_exists(folder_ / path)) continue;
    const std::string sum = checksum(read_file(folder_ / path));
    if (!entry.edited && (sum == entry.sha256 || journalled_.contains(sum))) continue;
    throw InputError(path_text(folder_ / path), {},
                     std::string("this level was edited after it was generated; ") +
                         (unfinished_ ? "move it aside until the pack is finished"
                                      : "delete it to have it made again, or keep it with --keep"));
  }
}

void PackWriter::begin() {
  if (!unfinished_) write_file(folder_ / journal_name, json_line(Tree::map().set("unfinished", name_)));
  journal_file_.emplace(folder_ / journal_name, OpenFile::Use::append);
  make_folder(folder_ / "levels");
  for (const Path& folder : {folder_, folder_ / "levels", folder_ / "rejected"}) {
    for (const std::string& name : list_folder(folder)) {
      if (AtomicFile::is_leftover(name)) remove_file(folder / name);
    }
  }
}

// The line goes first. It counts only with a file that has its checksum, so a kill in between does no harm.
void PackWriter::add(const PackEntry& entry, const std::string& bytes) {
  if (journal_file_) journal_file_->write("\n" + json_line(entry_tree(name_, entry)));
  write_file(folder_ / level_path(name_, entry), bytes);
}

void PackWriter::finish(const Manifest& manifest) {
  for (const Path part : {"levels", "rejected"}) {
    for (const std::string& file : list_folder(folder_ / part)) {
      const std::optional<int> number = number_of(file);
      if (!number) continue;
      const auto entry = manifest.entries.find(*number);
      if (entry == manifest.entries.end() || level_path(name_, entry->second) != part / file) {
        remove_file(folder_ / part / file);
      }
    }
  }
  remove_folder_if_empty(folder_ / "rejected");
  AtomicFile file(folder_ / manifest_name);
  write_manifest(manifest, [&](std::string_view text) { file.write(text); });
  file.commit();
  journal_file_.reset();
  remove_file(folder_ / journal_name);
}

}  // namespace tileproof
