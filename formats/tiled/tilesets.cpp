#include "formats/tiled/tilesets.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/json.hpp"
#include "formats/tags.hpp"
#include "formats/tiled/layer_data.hpp"
#include "formats/tiled/tmx.hpp"
#include "model/limits.hpp"
#include "model/slips.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

constexpr std::size_t most_tilesets = 100;

std::string file_name_of(const std::string& path) { return path.substr(path.find_last_of("/\\") + 1); }

// `tie_to`, and a `tie` of the type `object`, hold the id of another object, or 0 for none. Any other is a
// label.
Tree with_tie_by_name(Tree properties, const Tree& owner) {
  const auto is_reference = [](const Tree& item) {
    return item.has("name") && item.has("type") && loose_spelling(item.find("name")->text) == "tie" &&
           item.find("type")->text == "object";
  };
  const auto name_object = [](Tree id) {
    id.text = id.text.empty() || id.text == "0" ? "" : "object " + id.text;
    return id;
  };
  if (const Tree* id = properties.find("tieto")) properties.set("tieto", name_object(*id));
  if (std::ranges::none_of(Fields::any(owner).optional("properties").items, is_reference)) return properties;
  const Tree name = name_object(*properties.find("tie"));
  std::erase_if(properties.items, [](const Tree& property) { return property.key == "tie"; });
  return std::move(properties.set("tieto", name));
}

}  // namespace

Tree load_side_file(const std::string& path, Place named_at, const SideLoader& load) {
  try {
    const std::string text = load(path);
    return within_file(path, [&] { return looks_like_json(text) ? read_json(text) : read_tmx(text); });
  } catch (const InputError& error) {
    throw InputError(named_at, fmt::format("the map needs {}: {}", in_quotes(path), error.what()));
  }
}

Tree properties_of(const Tree& owner) {
  constexpr std::size_t most = 1000;
  const Tree& listed = Fields::any(owner).optional("properties");
  if (listed.items.size() > most) refuse_value(listed, fmt::format("at most {} properties", most));
  Tree properties = Tree::map();
  for (const Tree& item : listed.items) {
    if (listed.is_map()) {  // as Tiled wrote them before version 1.2
      properties.set(loose_spelling(item.key), item);
    } else {
      const Fields property = Fields::any(item);
      properties.set(loose_spelling(as_text(property.required("name"))), property.optional("value"));
    }
  }
  return properties;
}

void Face::adopt(const Tree& owner) {
  // Tiled 1.9 writes a class as `class`, and the versions before and after it as `type`.
  const Tree& type = Fields::any(owner).optional(owner.has("class") ? "class" : "type");
  const std::string word = loose_spelling(type.text);
  if (word == "hidden" || word == "facedown") {
    hidden = true;
  } else if (!word.empty()) {
    content = word == "wall" ? "#" : word == "blank" ? "?" : as_kind(type);
    named_by_class = true;
  }
  const Tree listed = properties_of(owner);
  const Fields properties = Fields::any(listed);
  properties.read("hidden", hidden);
  properties.read("facedown", hidden);
  properties.read("overlay", is_overlay);
  take_over_tags(with_tie_by_name(listed, owner), tags);
  if (!properties.optional("kind").text.empty()) {
    content = as_kind(properties.required("kind"));
    named_by_class = false;
  }
  if (listed.has("blank") && as_boolean(properties.required("blank"))) content = "?";
  if (listed.has("wall") && as_boolean(properties.required("wall"))) content = "#";
}

Tilesets::Tilesets(const Fields& map, const SideLoader& load) {
  const Tree& listed = map.optional("tilesets");
  if (as_list(listed).size() > most_tilesets)
    refuse_value(listed, fmt::format("at most {} tilesets", most_tilesets));
  for (const Tree& item : listed.items) {
    const std::uint32_t first = as_gid(Fields::any(item).required("firstgid"));
    const Tree* source = item.find("source");
    sets_[first] = source != nullptr ? load_side_file(as_text(*source), source->place, load) : item;
    if (source != nullptr) first_gids_[file_name_of(source->text)] = first;
  }
}

std::uint32_t Tilesets::gid_in(const std::string& source, std::uint32_t id) const {
  const auto found = first_gids_.find(file_name_of(source));
  return found == first_gids_.end() ? 0 : found->second + id;
}

const Face& Tilesets::face(std::uint32_t gid, Place place) {
  if (const auto known = faces_.find(gid); known != faces_.end()) return known->second;
  const auto after = sets_.upper_bound(gid);
  if (after == sets_.begin()) throw InputError(place, fmt::format("no tileset has the tile {}", gid));
  const auto& [first, tree] = *std::prev(after);
  const Fields set = Fields::any(tree);

  Face face{.content = std::to_string(gid), .alignment = set.optional("objectalignment").text};
  set.read("tilewidth", face.width, 0, limits::coordinate);
  set.read("tileheight", face.height, 0, limits::coordinate);
  const Fields offset = Fields::any(set.optional("tileoffset"));
  offset.read("x", face.offset_x, -limits::coordinate, limits::coordinate);
  offset.read("y", face.offset_y, -limits::coordinate, limits::coordinate);
  const std::string id = std::to_string(gid - first);
  for (const Tree& tile : set.optional("tiles").items) {
    const Fields fields = Fields::any(tile);
    if ((tile.has("id") ? fields.required("id").text : tile.key) != id) continue;
    fields.read(tile.has("width") ? "width" : "imagewidth", face.width, 0, limits::coordinate);
    fields.read(tile.has("height") ? "height" : "imageheight", face.height, 0, limits::coordinate);
    face.adopt(tile);
  }
  if (set.optional("tilerendersize").text == "grid") face.width = face.height = 0;
  return faces_[gid] = face;
}

}  // namespace tileproof
