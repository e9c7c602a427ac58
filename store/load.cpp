#include "store/load.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/adapter/import.hpp"
#include "formats/crowd.hpp"
#include "formats/document.hpp"
#include "formats/level.hpp"
#include "formats/spec.hpp"
#include "formats/tiled/map.hpp"
#include "model/result.hpp"
#include "model/support/text.hpp"
#include "model/version.hpp"
#include "store/crowd.hpp"
#include "store/like.hpp"
#include "store/pack.hpp"

namespace tileproof {
namespace {

// A level that has no name takes its part's, or its file's. A bare number would not tell two files apart.
Part with_default_name(Part part, const Path& path) {
  std::string name = path.stem().string();
  if (!part.name.empty()) name = whole_number(part.name) ? name + "-" + part.name : part.name;
  part.read = [read = std::move(part.read), name] {
    Level level = read();
    if (level.name.empty()) level.name = name;
    return level;
  };
  return part;
}

// A tileproof.yaml that is broken might, and then fails only the files that would be for the program.
bool may_name_import(const Path& path, SettingsFinder& settings) {
  try {
    return settings.above(path).settings.import_program.has_value();
  } catch (const InputError&) {
    return true;
  }
}

// The levels that an import program makes of the file, if there is one and the file is for it. What is in our
// own format is for it only if the user names both.
std::optional<Loaded> import_file(const Input& input, std::string_view bytes, const Hints& hints,
                                  SettingsFinder& settings) {
  const Path path = input.path;
  const std::string name = path.filename().string();
  if (!input.sha256.empty() || (!input.named && !may_look_like_level(name))) return std::nullopt;
  if (!settings.import_option && !may_name_import(path, settings)) return std::nullopt;
  const bool is_asked = input.named && settings.import_option;
  if (!is_asked && lower_case(path.extension().string()) == ".tmj") return std::nullopt;
  std::optional<Tree> document = read_foreign_document(bytes, name);
  if (!document || is_own_but_no_level(*document)) return std::nullopt;
  if (!is_asked && is_own_level(*document)) return std::nullopt;

  const FolderSettings& folder = settings.above(path);
  const bool has_other_reader = type_of(*document) == DocumentType::level || is_tiled_map(*document);
  const std::shared_ptr<Adapter> adapter =
      settings.import_option ? settings.import_option : folder.importer();
  Loaded loaded = adapter->import_levels(std::move(*document), path, hints.over(folder.settings.hints));
  if (!loaded.parts.empty()) return loaded;
  if (input.named && !has_other_reader) throw InputError(adapter->name() + " makes no level of it");
  return std::nullopt;
}

// A map does not name its project, which is found above it as a tileproof.yaml is.
std::string read_side_file(const Path& map, const std::string& name, SettingsFinder& settings) {
  const Path path = beside(map, name);
  if (!settings.fence.empty() && !really_lies_within(path, settings.fence) &&
      std::ranges::count(settings.tiled_projects.above(map), name) == 0) {
    throw InputError(path_text(path), {},
                     "this lies outside the studio's folder; open a folder that holds both");
  }
  return read_text(ordinary_file(path));
}

Contents contents_of(const Input& input, std::string_view bytes, const Hints& hints,
                     SettingsFinder& settings) {
  const Path path = input.path;
  const std::string name = path.filename().string();
  const Surroundings surroundings{
      .hints = [&] { return hints.over(settings.above(path).settings.hints); },
      .load = [&settings, path](const std::string& other) { return read_side_file(path, other, settings); },
      .projects = [&settings, path] { return settings.tiled_projects.above(path); },
      .options = hints};
  std::optional<Loaded> imported;
  try {
    imported = import_file(input, bytes, hints, settings);
  } catch (const InputError& error) {
    if (input.named || !error.file().empty() || looks_like_level(bytes, name)) throw;
    throw error.with("; if this file is no level, list it under `skip` in a tileproof.yaml");
  }
  const bool is_imported = imported.has_value();
  Loaded loaded = is_imported ? std::move(*imported) : read_any_file(bytes, name, input.named, surroundings);

  const Origin origin{.form = loaded.form, .is_spec = loaded.spec.has_value(), .is_imported = is_imported};
  Contents contents{std::move(loaded.parts), std::move(loaded.spec), origin};
  if (loaded.level) contents.levels.push_back(lone_part(std::move(*loaded.level)));
  for (Part& part : contents.levels) part = with_default_name(std::move(part), path);
  // A level with its board under the key `layout` passes for a spec at first sight.
  contents.looks_like_level = contents.spec ? !is_own_but_no_level(*contents.spec)
                                            : contents.levels.empty() && looks_like_level(bytes, name);
  return contents;
}

// One that cannot be read is judged by its name.
bool starts_like_level(const Path& path) {
  std::string head;
  try {
    head = read_start(path, telling_bytes);
  } catch (const InputError&) {
    head.clear();
  }
  return looks_like_level(head, path.filename().string());
}

}  // namespace

Contents load_input(const Input& input, const Hints& hints, SettingsFinder& settings) {
  if (!input.named && settings.above(input.path).skips(input.path)) return {};
  if (!input.has_known_extension) return {.looks_like_level = starts_like_level(input.path)};
  const std::string bytes = read_file(input.path);
  if (!input.sha256.empty() && checksum(bytes) != input.sha256) {
    throw InputError(
        input.path, {},
        "the file does not have the checksum that its pack's manifest lists; it was edited or damaged");
  }
  return load_bytes(input, bytes, hints, settings);
}

Contents load_bytes(const Input& input, std::string_view bytes, const Hints& hints,
                    SettingsFinder& settings) {
  return within_file(input.path, [&] { return contents_of(input, bytes, hints, settings); });
}

Level load_level(const Path& path, const Hints& hints, SettingsFinder& settings) {
  const Input input{.path = path_text(ordinary_file(path)), .named = true};
  const std::vector<Part> levels = load_input(input, hints, settings).levels;
  if (levels.empty()) throw InputError(input.path, {}, "this is a spec, not a level or a layout");
  if (levels.size() > 1)
    throw InputError(input.path, {}, holds_many(levels) + "; `convert` gives each a file of its own");
  return read_part(levels[0], input.path);
}

Part lone_part(Level level) {
  return {.read = [level = std::move(level)] { return level; }};
}

InputError in_part(const InputError& error, const std::string& file, const std::string& part) {
  const bool is_about_file = error.file().empty() || error.file() == file;
  if (is_about_file) return {shown_name(file, part), error.place(), error.cause()};
  return part.empty() ? error : InputError(shown_name(file, part), {}, error.what());
}

Level read_part(const Part& part, const std::string& file) {
  try {
    return part.read();
  } catch (const InputError& error) {
    throw in_part(error, file, part.name);
  }
}

std::string holds_many(const std::vector<Part>& levels) {
  std::vector<std::string> names;
  names.reserve(levels.size());
  for (const Part& part : levels) names.push_back(in_quotes(part.name));
  return fmt::format("this file holds {} levels, {}", levels.size(), listed(names));
}

GatheredSpec gather_spec(Tree document, const Path& path, const Hints& hints, SettingsFinder& settings) {
  Recipe recipe{.version = std::string(tool_version())};
  const auto load = [&](const std::string& name, const Board& rules) {
    const Path file = beside(path, name);
    Hints own{.game = std::string(game_name(rules))};
    own.rules = *level_tree({.board = rules}).find("rules");
    const Level level = load_level(file, own.over(hints), settings);
    for (const Warning& warning : level.warnings)
      recipe.warnings.insert(located(path_text(file), warning.place, warning.cause));
    recipe.files[name] = level_tree(level);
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
  Spec spec = within_file(path_text(path), [&] { return read_spec(document, path.stem().string(), load); });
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
