#pragma once

#include "formats/any_file.hpp"
#include "model/manifest.hpp"
#include "model/spec.hpp"
#include "store/files.hpp"
#include "store/settings.hpp"

// Levels and specs from files. Errors name the file.
namespace tileproof {

// As `read_any_file`, for the bytes of that file. The nearest tileproof.yaml fills in what `hints` leave
// open.
Loaded load_file(const Path& path, std::string_view bytes, bool named, const Hints& hints,
                 SettingsFinder& settings);

struct GatheredSpec {
  Recipe recipe;
  Spec spec;  // as `spec_of` would give it
};

// The spec with the files that it names, which lie relative to `path`.
GatheredSpec gather_spec(Tree document, const Path& path, const Hints& hints, SettingsFinder& settings);

Spec spec_of(const Recipe& recipe);

}  // namespace tileproof
