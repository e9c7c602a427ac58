#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>

namespace tileproof {

// Finds levels by what a studio's own sheets call them.
class LevelIndex {
 public:
  void add(std::size_t id, const std::string& name, const std::string& file);

  // The levels with this name; failing that, in a file so named; then the same in any case or spacing; and at
  // last, for a bare number, those whose names end in it. More than one means that it is ambiguous.
  [[nodiscard]] std::set<std::size_t> find(const std::string& text) const;

 private:
  using Ids = std::map<std::string, std::set<std::size_t>>;

  Ids by_name_;
  Ids by_file_;
  Ids by_loose_spelling_;
  Ids by_number_;
};

}  // namespace tileproof
