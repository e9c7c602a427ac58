#include "store/load.hpp"

#include "formats/crowd.hpp"
#include "formats/level.hpp"
#include "formats/spec.hpp"
#include "model/support/text.hpp"
#include "model/version.hpp"
#include "store/crowd.hpp"
#include "store/like.hpp"

namespace tileproof {

Loaded load_file(const Path& path, std::string_view bytes, bool named, const Hints& hints,
                 SettingsFinder& settings) {
  const Surroundings surroundings{
      .hints = [&] { return hints.over(settings.above(path).settings.hints); },
      .load = [&](const std::string& name) { return read_text(ordinary_file(beside(path, name))); }};
  Loaded loaded = within_file(
      path.string(), [&] { return read_any_file(bytes, path.filename().string(), named, surroundings); });
  if (loaded.level && loaded.level->name.empty()) loaded.level->name = path.stem().string();
  return loaded;
}

GatheredSpec gather_spec(Tree document, const Path& path, const Hints& hints, SettingsFinder& settings) {
  Recipe recipe{.version = std::string(tool_version())};
  const auto load = [&](const std::string& name, const Board& rules) {
    const Path file = ordinary_file(beside(path, name));
    Hints own{.game = std::string(game_name(rules))};
    own.rules = *level_tree({.board = rules}).find("rules");
    Loaded loaded = load_file(file, read_file(file), true, own.over(hints), settings);
    if (!loaded.level) throw InputError(file.string(), {}, "this is a spec, not a level or a layout");
    for (const Warning& warning : loaded.level->warnings)
      recipe.warnings.insert(located(file.string(), warning.place, warning.cause));
    recipe.files[name] = level_tree(*loaded.level);
    // By way of the recipe, so that a manifest makes the very same levels as its spec.
    return read_level(recipe.files[name]);
  };
  // The recipe holds the crowd itself, so that the manifest needs no other file.
  if (const Tree* named = document.find("crowd")) {
    Tree crowd = crowd_tree(load_crowd(*named, path).crowd);
    crowd.place = named->place;
    document.set("crowd", std::move(crowd));
  }
  measure_likes(document, path, hints, settings, recipe.warnings);
  Spec spec = within_file(path.string(), [&] { return read_spec(document, path.stem().string(), load); });
  recipe.spec = std::move(document);
  recipe.spec.set("name", spec.name).set("count", spec.count).set("seed", std::to_string(spec.seed));
  return {std::move(recipe), std::move(spec)};
}

Spec spec_of(const Recipe& recipe) {
  return read_spec(recipe.spec, "", [&](const std::string& name, const Board& /*rules*/) {
    const auto file = recipe.files.find(name);
    if (file == recipe.files.end()) throw InputError("the manifest lacks the file " + in_quotes(name));
    return read_level(file->second);
  });
}

}  // namespace tileproof
