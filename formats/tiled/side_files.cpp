#include "formats/tiled/side_files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/json.hpp"
#include "formats/tiled/tmx.hpp"
#include "model/support/path.hpp"
#include "model/support/text.hpp"

namespace tileproof {

Tree load_side_file(const std::string& path, Place named_at, const SideLoader& load) {
  try {
    const std::string text = load(path);
    const bool is_json = looks_like_json(text) || text.starts_with('[');
    Tree tree = within_file(path, [&] { return is_json ? read_json(text) : read_tmx(text); });
    move_to(named_at, tree);
    return tree;
  } catch (const InputError& error) {
    throw InputError(named_at, fmt::format("the map needs {}: {}", in_quotes(path), error.what()));
  }
}

std::string path_via(const std::string& file, const std::string& name) {
  const Path folder = Path(plain_path(file)).parent_path();
  return plain_path(path_text(folder / plain_path(name)));
}

std::string plain_path(std::string path) {
  std::ranges::replace(path, '\\', '/');
  return path_text(Path(path).lexically_normal());
}

void move_to(Place place, Tree& tree) {
  tree.place = tree.key_place = place;
  for (Tree& item : tree.items) move_to(place, item);
}

}  // namespace tileproof
