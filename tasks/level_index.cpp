#include "tasks/level_index.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "model/crowd.hpp"
#include "model/slips.hpp"
#include "model/support/text.hpp"
#include "store/files.hpp"

namespace tileproof {
namespace {

// "a/b/c", "b/c" and "c". Paths that were written on Windows have backslashes.
std::vector<std::string> tails_of(std::string path) {
  std::ranges::replace(path, '\\', '/');
  std::vector<std::string> tails{path};
  for (std::size_t slash = path.find('/'); slash != std::string::npos; slash = path.find('/', slash + 1))
    tails.push_back(path.substr(slash + 1));
  return tails;
}

}  // namespace

void LevelIndex::add(std::size_t id, const std::string& name, const std::string& file) {
  by_name_[name].insert(id);
  by_loose_spelling_[loose_spelling(name)].insert(id);
  for (const Path& path : {Path(file), Path(file).replace_extension()}) {
    for (const std::string& tail : tails_of(path.generic_string())) {
      by_file_[tail].insert(id);
      by_loose_spelling_[loose_spelling(tail)].insert(id);
    }
  }
  if (const std::optional<int> number = level_number(name)) by_number_[std::to_string(*number)].insert(id);
}

std::set<std::size_t> LevelIndex::find(const std::string& text) const {
  std::set<std::size_t> found;
  const auto look_up = [&](const Ids& ids, const std::string& key) {
    if (const auto entry = ids.find(key); found.empty() && entry != ids.end()) found = entry->second;
  };
  look_up(by_name_, text);
  for (const std::string& tail : tails_of(text)) {
    look_up(by_file_, tail);
    look_up(by_loose_spelling_, loose_spelling(tail));
  }
  // A spreadsheet drops the zeros of 0012.
  if (const auto number = whole_number(text)) look_up(by_number_, std::to_string(*number));
  return found;
}

}  // namespace tileproof
