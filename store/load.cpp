#include "store/load.hpp"

#include <algorithm>

#include "formats/document.hpp"
#include "formats/encoding.hpp"
#include "formats/level.hpp"
#include "formats/spec.hpp"
#include "model/text.hpp"
#include "model/version.hpp"

namespace tileproof {
namespace {

// Nothing, for a file that is neither readable nor like a level.
std::optional<Tree> parse(const Path& path, bool named) {
  const std::string bytes = read_file(path);
  std::string text;
  try {
    text = decode_text(bytes);
    return read_document(text, path.filename().string());
  } catch (const InputError&) {
    if (named || may_be_level(text.empty() ? bytes : text, path.filename().string())) throw;
    return std::nullopt;
  }
}

}  // namespace

Loaded load_file(const Path& path, bool named) {
  return within_file(path.string(), [&] {
    Loaded loaded;
    std::optional<Tree> document = parse(path, named);
    if (!document) return loaded;
    const DocumentType type = type_of(*document);
    if (type == DocumentType::spec) {
      loaded.spec = std::move(document);
    } else if (type == DocumentType::manifest && named) {
      throw InputError("this is a pack's manifest, not a level; name the pack's folder");
    } else if (type == DocumentType::level || named) {
      loaded.level = read_level(*document);
      if (loaded.level->name.empty()) loaded.level->name = path.stem().string();
    }
    return loaded;
  });
}

Recipe gather_recipe(Tree spec, const Path& path) {
  Recipe recipe{.version = std::string(tool_version())};
  const auto load = [&](const std::string& name, const Board& /*rules*/) {
    std::string portable = name;
    std::ranges::replace(portable, '\\', '/');
    const Path file = path.parent_path() / (path_exists(path.parent_path() / name) ? name : portable);
    Loaded loaded = load_file(file, true);
    if (!loaded.level) throw InputError(file.string(), {}, "this is a spec, not a level or a layout");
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
