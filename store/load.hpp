#pragma once

#include <optional>

#include "model/level.hpp"
#include "model/manifest.hpp"
#include "model/spec.hpp"
#include "store/files.hpp"

// Levels and specs from files. Errors name the file.
namespace tileproof {

// A level or a spec, whichever the file holds.
struct Loaded {
  std::optional<Level> level;  // it may have blank tiles
  std::optional<Tree> spec;
};

// Gives neither for a file that is plainly something else, unless it is `named`, and so must be ours.
Loaded load_file(const Path& path, bool named);

// The spec with the files that it names, which lie relative to `path`.
Recipe gather_recipe(Tree spec, const Path& path);

Spec spec_of(const Recipe& recipe);

}  // namespace tileproof
