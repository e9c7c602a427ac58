#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "model/tree.hpp"

namespace tileproof {

// A spec with every file that it names, and the version of the tool that read it: all that levels depend on.
struct Recipe {
  std::string version;
  Tree spec;
  std::map<std::string, Tree> files;  // as levels in our own format, by the path that the spec uses
  std::set<std::string> warnings;     // from reading those files; a manifest does not hold them
};

struct PackEntry {
  int number = 0;
  std::string recipe;  // its id
  int rerolls = 0;
  int repeats = 0;
  bool edited = false;  // by hand, and then kept
  std::string sha256;
  std::string shortfall;  // why the level lies in rejected/; empty if it is accepted
};

// Part `index` of `count`, from 1. It makes every level whose number leaves that remainder.
struct Shard {
  int index = 1;
  int count = 1;

  bool operator==(const Shard&) const = default;
  [[nodiscard]] bool has(int number) const { return (number - 1) % count == index - 1; }
};

struct Manifest {
  std::string name;
  Recipe recipe;
  std::map<std::string, Recipe> earlier;  // of the levels that were kept from another pack, by id
  Shard shard;
  std::map<int, PackEntry> entries;
};

}  // namespace tileproof
