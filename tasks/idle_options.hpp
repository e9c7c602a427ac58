#pragma once

#include <set>
#include <string>
#include <vector>

#include "store/load.hpp"
#include "tasks/levels.hpp"

// Options for reading that change nothing, which their user should know.
namespace tileproof {

// What a command has read, to tell which options were for none of it.
class LevelsMet {
 public:
  void note_file(Origin origin, bool named);
  void note_level(const Level& level);

  // But for those that a level which is named has as its own.
  [[nodiscard]] std::vector<std::string> warnings(const Reading& reading) const;

 private:
  [[nodiscard]] std::vector<std::string> layers_of_no_file(const Hints& hints) const;

  std::set<Origin> origins_;
  std::set<std::string> games_;
  std::set<std::string> rules_;  // the keys that those games have
  std::set<std::string> ignored_layers_;
  bool has_named_ = false;
};

// A folder may hold files of many forms and games, so of a file that is not `named` it says only where an
// option would have changed the level.
void warn_of_idle_options(Level& level, Origin origin, const Reading& reading, bool named);

}  // namespace tileproof
