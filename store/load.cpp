#include "store/load.hpp"

#include <algorithm>

#include "formats/level.hpp"
#include "formats/spec.hpp"
#include "formats/yaml.hpp"
#include "model/support/text.hpp"
#include "model/version.hpp"

namespace tileproof {
namespace {

// Paths in files that were made on Windows may have backslashes.
Path beside(const Path& file, std::string name) {
  if (!path_exists(file.parent_path() / name)) std::ranges::replace(name, '\\', '/');
  return file.parent_path() / name;
}

}  // namespace

Path nearest_settings(const Path& file) {
  for (Path folder = absolute_path(file).parent_path();; folder = folder.parent_path()) {
    if (path_exists(folder / hints_file_name)) return folder / hints_file_name;
    if (folder == folder.parent_path()) return {};
  }
}

Settings load_settings(const Path& path) {
  if (path.empty()) return {};
  return within_file(path.string(), [&] { return read_settings(read_yaml(read_text(path))); });
}

Loaded load_file(const Path& path, bool named, const Hints& hints) {
  const Surroundings surroundings{
      .hints = [&] { return hints.over(load_settings(nearest_settings(path)).hints); },
      .load = [&](const std::string& name) { return read_text(ordinary_file(beside(path, name))); }};
  Loaded loaded = within_file(path.string(), [&] {
    return read_any_file(read_file(path), path.filename().string(), named, surroundings);
  });
  if (loaded.level && loaded.level->name.empty()) loaded.level->name = path.stem().string();
  return loaded;
}

Recipe gather_recipe(Tree spec, const Path& path, const Hints& hints) {
  Recipe recipe{.version = std::string(tool_version())};
  const auto load = [&](const std::string& name, const Board& rules) {
    const Path file = ordinary_file(beside(path, name));
    Hints own{.game = std::string(game_name(rules))};
    own.rules = *level_tree({.board = rules}).find("rules");
    Loaded loaded = load_file(file, true, own.over(hints));
    if (!loaded.level) throw InputError(file.string(), {}, "this is a spec, not a level or a layout");
    for (const Warning& warning : loaded.level->warnings)
      recipe.warnings.insert(located(file.string(), warning.place, warning.cause));
    recipe.files[name] = level_tree(*loaded.level);
    return *loaded.level;
  };
  const Spec read = within_file(path.string(), [&] { return read_spec(spec, path.stem().string(), load); });
  recipe.spec =
      std::move(spec.set("name", read.name).set("count", read.count).set("seed", std::to_string(read.seed)));
  return recipe;
}

Spec spec_of(const Recipe& recipe) {
  return read_spec(recipe.spec, "", [&](const std::string& name, const Board& /*rules*/) {
    const auto file = recipe.files.find(name);
    if (file == recipe.files.end()) throw InputError("the manifest lacks the file " + in_quotes(name));
    return read_level(file->second);
  });
}

}  // namespace tileproof
