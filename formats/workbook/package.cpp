#include "formats/workbook/package.hpp"

#include <fmt/format.h>
#include <zip.h>

#include <algorithm>
#include <array>
#include <utility>

#include "model/error.hpp"
#include "model/limits.hpp"
#include "model/support/path.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

// Parsed, each takes up to 128 bytes.
constexpr std::size_t most_marks_in_a_part = limits::values / 2;

// A sheet may come with relations, comments and drawings.
constexpr std::size_t most_parts = 5 * limits::levels_in_a_file;

class PrefixRemover final : public pugi::xml_tree_walker {
 public:
  bool for_each(pugi::xml_node& node) override {
    const std::string_view name = node.name();
    const std::size_t colon = name.find(':');
    return colon == std::string_view::npos || node.set_name(std::string(name.substr(colon + 1)).c_str());
  }
};

zip_t* open_archive(std::string_view bytes) {
  zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
  zip_t* archive = zip_open_from_source(source, ZIP_RDONLY, nullptr);
  if (archive != nullptr) return archive;
  zip_source_free(source);
  refuse_damaged_workbook("it does not open as a ZIP archive, and may be cut short");
}

// Some programs on Windows write backslashes.
std::string entry_key(std::string_view path) {
  std::string key = lower_case(path);
  std::ranges::replace(key, '\\', '/');
  return key;
}

}  // namespace

void refuse_damaged_workbook(const std::string& cause) {
  throw InputError("the workbook is damaged: " + cause);
}

Package::Package(std::string_view bytes) : archive_(open_archive(bytes), zip_discard) {
  const zip_int64_t count = zip_get_num_entries(archive_.get(), 0);
  if (std::cmp_greater(count, most_parts))
    throw InputError(fmt::format("the workbook is past the limit of {} parts", most_parts));
  for (zip_int64_t index = 0; index < count; ++index) {
    const char* name = zip_get_name(archive_.get(), index, ZIP_FL_ENC_RAW);
    if (name != nullptr) entries_[entry_key(name)] = index;
  }
}

bool Package::has(const std::string& path) const { return entries_.contains(entry_key(path)); }

void Package::spend(std::size_t bytes) {
  spent_ += bytes;
  if (spent_ > limits::workbook_bytes)
    throw InputError(
        fmt::format("the workbook expands past the limit of {} MiB", limits::workbook_bytes >> 20));
}

// The size that the archive states is not trusted.
std::string Package::unpack(const std::string& path) {
  if (!has(path)) refuse_damaged_workbook("it lacks its part " + in_quotes(path));
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
      zip_fopen_index(archive_.get(), entries_.at(entry_key(path)), 0), zip_fclose);
  if (!file) refuse_damaged_workbook(fmt::format("{}: {}", in_quotes(path), zip_strerror(archive_.get())));
  constexpr std::size_t piece_bytes = 1 << 14;
  std::array<char, piece_bytes> piece{};
  std::string bytes;
  while (const zip_int64_t size = zip_fread(file.get(), piece.data(), piece.size())) {
    if (size < 0)
      refuse_damaged_workbook(fmt::format("{}: {}", in_quotes(path), zip_file_strerror(file.get())));
    spend(size);
    bytes.append(piece.data(), size);
  }
  return bytes;
}

pugi::xml_document Package::part(const std::string& path) {
  const std::string bytes = unpack(path);
  const std::size_t marks = std::ranges::count(bytes, '<') + std::ranges::count(bytes, '=');
  if (marks > most_marks_in_a_part) {
    throw InputError(fmt::format("the workbook's part {} is past the limit of {} XML tags and attributes",
                                 in_quotes(path), most_marks_in_a_part));
  }
  pugi::xml_document document;
  // A run of rich text may be a single space.
  const pugi::xml_parse_result parsed =
      document.load_buffer(bytes.data(), bytes.size(), pugi::parse_default | pugi::parse_ws_pcdata_single);
  if (!parsed) refuse_damaged_workbook(fmt::format("{}: {}", in_quotes(path), parsed.description()));
  PrefixRemover remover;
  document.traverse(remover);
  return document;
}

std::vector<Relation> Package::relations_of(const std::string& path) {
  constexpr std::size_t longest_path = 1024;
  const Path owner(path);
  const std::string list = path_text(owner.parent_path() / "_rels" / owner.filename()) + ".rels";
  if (!has(list)) return {};
  const pugi::xml_document document = part(list);
  std::vector<Relation> relations;
  for (const pugi::xml_node relation : document.document_element().children("Relationship")) {
    const std::string type = relation.attribute("Type").value();
    const std::string target = relation.attribute("Target").value();
    if (target.size() > longest_path) continue;  // a web address, perhaps, but no part
    spend(path.size());
    const Path whole = (owner.parent_path() / target).lexically_normal();
    relations.push_back({.id = relation.attribute("Id").value(),
                         .role = type.substr(type.rfind('/') + 1),
                         .path = path_text(whole.relative_path())});
  }
  return relations;
}

}  // namespace tileproof
