#include "store/find.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "formats/any_file.hpp"
#include "formats/manifest.hpp"
#include "model/error.hpp"
#include "model/support/sha256.hpp"
#include "model/support/text.hpp"
#include "store/pack.hpp"
#include "store/settings.hpp"

namespace tileproof {
namespace {

namespace fs = std::filesystem;

// Why a finished pack is still not the whole of its spec, or nothing.
std::string lack_of(const Manifest& manifest) {
  const auto accepted = std::ranges::count_if(
      manifest.entries, [](const auto& entry) { return entry.second.shortfall.empty(); });
  const Tree* count = manifest.recipe.spec.find("count");
  const auto asked = count != nullptr ? whole_number(count->text) : std::nullopt;
  if (!asked || std::cmp_less_equal(*asked, accepted)) return {};
  const Shard& shard = manifest.shard;
  return fmt::format("its pack holds {} of the {} levels asked for; {}", accepted, *asked,
                     shard.count > 1 ? fmt::format("it is shard {}/{}", shard.index, shard.count)
                     : std::cmp_less(manifest.entries.size(), *asked) ? "the manifest lacks some"
                                                                      : "the rest were rejected");
}

class Finder {
 public:
  explicit Finder(Listing& found) : found_(found) {}

  void search(const Path& folder) {
    try {
      const Path real = real_path(folder).value_or(folder);
      if (!visited_.insert(real).second) return;  // a link has led here again
      if (real.filename() == "levels") require_finished(real.parent_path());
      if (is_pack(folder)) {
        search_pack(folder);
      } else {
        for (const std::string& name : list_folder(folder)) consider(folder / name);
      }
    } catch (const InputError& error) {
      found_.inputs.push_back({.path = path_text(folder), .error = error.what()});
    }
  }

 private:
  void consider(const Path& path) {
    const std::string name = path.filename().string();
    const bool bystander = is_bystander(name);
    const bool is_known = has_level_extension(name);
    std::error_code code;
    if (is_folder(path)) {
      if (!bystander) search(path);
    } else if (bystander || name == hints_file_name || (!is_known && !may_look_like_level(name)) ||
               fs::is_other(path, code)) {
      ++found_.skipped;
    } else {
      found_.inputs.push_back({.path = path_text(path), .has_known_extension = is_known});
    }
  }

  void search_pack(const Path& folder) {
    Manifest manifest = load_finished_manifest(folder);
    std::string warning = lack_of(manifest);
    std::vector<std::string> listed;
    listed.reserve(manifest.entries.size());
    if (found_.inputs.empty()) found_.inputs.reserve(manifest.entries.size());
    // Each entry is dropped once it is read, since these lists are all that grows with a pack.
    for (auto& entries = manifest.entries; !entries.empty(); entries.erase(entries.begin())) {
      PackEntry& entry = entries.begin()->second;
      if (!entry.shortfall.empty()) continue;
      const Path path = folder / level_path(manifest.name, entry);
      found_.inputs.push_back({.path = path_text(path),
                               .named = true,
                               .sha256 = std::move(entry.sha256),
                               .warning = std::exchange(warning, {})});
      listed.push_back(path.filename().string());
    }
    std::ranges::sort(listed);
    for (const std::string& name : list_folder(folder / "levels")) {
      if (!std::ranges::binary_search(listed, name)) consider(folder / "levels" / name);
    }
  }

  Listing& found_;
  std::set<Path> visited_;
};

}  // namespace

bool is_bystander(const std::string& name) {
  return name.starts_with('.') || name.ends_with(".meta") || name == "Thumbs.db" || name == "desktop.ini";
}

std::vector<std::string> list_folder(const Path& folder) {
  std::vector<std::string> names;
  if (!path_exists(folder)) return names;
  std::error_code code;
  for (fs::directory_iterator entry(folder, code); !code && entry != fs::directory_iterator();
       entry.increment(code)) {
    names.push_back(entry->path().filename().string());
  }
  if (code) throw InputError(path_text(folder), {}, "cannot read the folder: " + code.message());
  std::ranges::sort(names);
  return names;
}

Path path_below(const std::vector<std::string>& paths, const Path& file) {
  const Path whole = absolute_path(file);
  Path root = whole.parent_path();
  for (const std::string& path : paths) {
    while (root != root.parent_path() && !lies_within(path, root)) root = root.parent_path();
  }
  return whole.lexically_relative(root);
}

std::string part_file_name(const std::string& part) {
  constexpr std::string_view reserved = "/\\:*?\"<>|%";  // on some system, or by the escapes themselves
  constexpr std::size_t longest = 200;
  constexpr std::size_t hash_digits = 32;
  std::string name;
  for (const char c : part) {
    const bool is_control = static_cast<unsigned char>(c) < ' ';
    const bool hides_it = c == '.' && name.empty();
    const bool is_safe = !is_control && !hides_it && reserved.find(c) == std::string_view::npos;
    name += is_safe ? std::string(1, c) : fmt::format("%{:02X}", c);
  }
  return name.size() <= longest ? name : sha256(part).substr(0, hash_digits);
}

Listing find_inputs(const std::vector<std::string>& paths) {
  Listing listing{.paths = paths};
  for (const std::string& path : paths) {
    if (is_folder(path)) {
      Finder(listing).search(path);
    } else {
      listing.inputs.push_back({.path = path, .named = true});
    }
    listing.ends.push_back(listing.inputs.size());
  }
  return listing;
}

}  // namespace tileproof
