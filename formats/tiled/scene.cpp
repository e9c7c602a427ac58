#include "formats/tiled/scene.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "formats/tags.hpp"
#include "formats/tiled/blockers.hpp"
#include "formats/tiled/layer_data.hpp"
#include "formats/tiled/map.hpp"
#include "model/limits.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

// What a layer takes over from the groups round it.
struct Setting {
  double x = 0;
  double y = 0;
  bool hidden = false;
  bool is_overlay = false;
  Tree tags;
  std::string name;
};

class SceneReader {
 public:
  SceneReader(const Fields& map, const SideLoader& load, bool large_tiles)
      : tilesets_(map, load), load_(load), large_tiles_(large_tiles) {
    const Tree& orientation = map.optional("orientation");
    if (!orientation.is_null() && orientation.text != "orthogonal") refuse_value(orientation, "orthogonal");
    scene_.cell_width = as_number(map.required("tilewidth"), 1, limits::coordinate);
    scene_.cell_height = as_number(map.required("tileheight"), 1, limits::coordinate);
    bool infinite = false;
    map.read("infinite", infinite);
    if (!infinite) map.read("width", scene_.columns, 0, limits::coordinate);
    if (!infinite) map.read("height", scene_.rows, 0, limits::coordinate);
    add_layers(map, {});
  }

  Scene take() { return std::move(scene_); }

 private:
  void add_layers(const Fields& parent, const Setting& outer) {
    for (const Tree& item : as_list(parent.optional("layers"))) {
      const Fields layer = Fields::any(item);
      const Tree listed = properties_of(item);
      const Fields properties = Fields::any(listed);
      if (listed.has("ignore") && as_boolean(properties.required("ignore"))) continue;
      Setting setting{.hidden = outer.hidden,
                      .is_overlay = outer.is_overlay,
                      .tags = outer.tags,
                      .name = layer.optional("name").text};
      layer.read("offsetx", setting.x, -limits::coordinate, limits::coordinate);
      layer.read("offsety", setting.y, -limits::coordinate, limits::coordinate);
      setting.x += outer.x;
      setting.y += outer.y;
      properties.read("hidden", setting.hidden);
      properties.read("facedown", setting.hidden);
      properties.read("overlay", setting.is_overlay);
      take_over_tags(listed, setting.tags);
      if (listed.has("gravity"))
        scene_.warnings.push_back(
            {item.place, "a layer's 'gravity' is ignored; give it to the map, or to a rectangle for a zone"});

      const std::size_t before = added_;
      const std::size_t type =
          as_choice(layer.required("type"), {"group", "tilelayer", "objectgroup", "imagelayer"});
      ++layer_;
      if (type == 0) add_layers(layer, setting);
      if (type == 1) add_tile_layer(layer, setting);
      for (const Tree& object : as_list(layer.optional("objects"))) add_object(object, setting);
      bool visible = true;
      layer.read("visible", visible);
      if (!visible && added_ > before) {
        scene_.warnings.push_back(
            {item.place, fmt::format("the layer {} is not shown in Tiled, but its tiles count; give "
                                     "it the property 'ignore' to leave them out",
                                     in_quotes(setting.name))});
      }
    }
  }

  void add_tile_layer(const Fields& layer, const Setting& setting) {
    if (scene_.columns == 0 && layer.optional("data").items.empty() &&
        words(layer.optional("data").text).empty()) {
      for (const Tree& chunk : as_list(layer.optional("chunks")))
        add_cells(layer, Fields::any(chunk), setting);
    } else {
      add_cells(layer, layer, setting);
    }
  }

  void add_cells(const Fields& layer, const Fields& block, const Setting& setting) {
    int left = 0;
    int top = 0;
    block.read("x", left, -limits::coordinate, limits::coordinate);
    block.read("y", top, -limits::coordinate, limits::coordinate);
    const int width = as_integer(block.required("width"), 0, limits::coordinate);
    const std::size_t count =
        static_cast<std::size_t>(width) * as_integer(block.required("height"), 0, limits::coordinate);
    const Place place = block.tree().place;
    cells_ += count;
    if (cells_ > limits::map_cells)
      throw InputError(place, fmt::format("the map is past the limit of {} cells", limits::map_cells));

    const std::vector<std::uint32_t> gids = read_layer_data(layer, block.required("data"), count);
    for (int i = 0; i < std::ssize(gids); ++i) {
      const std::uint32_t gid = gids[i] & tiled_id_mask;
      if (gid == 0) continue;
      const int col = left + i % width;
      const int row = top + i / width;
      Sprite sprite{.gid = gid, .face = tilesets_.face(gid, place), .place = place};
      sprite.name = fmt::format("{} x {} y {}", setting.name.substr(0, limits::kind_bytes), col, row);
      sprite.width = footprint(sprite.face.width, scene_.cell_width);
      sprite.height = footprint(sprite.face.height, scene_.cell_height);
      // A tile that is larger than its cell grows up and to the right.
      sprite.x = col * scene_.cell_width;
      sprite.y = (row + 1) * scene_.cell_height - sprite.height;
      add(std::move(sprite), setting);
    }
  }

  // Artwork often has a lip that sticks out of its cell, and that covers nothing.
  [[nodiscard]] double footprint(double drawn, double cell) const {
    return large_tiles_ ? cell * std::max(1.0, std::floor(drawn / cell + 0.25)) : cell;
  }

  // A template's object, with its tile numbered as in the map.
  const Tree& template_object(const Tree& path) {
    auto [entry, is_new] = templates_.try_emplace(as_text(path));
    if (!is_new) return entry->second;
    if (templates_.size() > limits::values / 1000)
      throw InputError(path.place, "the map has too many templates");
    const Tree file = load_side_file(path.text, path.place, load_);
    const auto only = [&](const char* one, const char* many) -> const Tree& {
      const Tree& list = Fields::any(file).optional(many);
      return list.items.empty() ? Fields::any(file).required(one) : list.items[0];
    };
    Tree& object = entry->second = only("object", "objects");
    if (const Tree* own = object.find("gid")) {
      const Fields set = Fields::any(only("tileset", "tilesets"));
      const std::uint32_t id = (as_gid(*own) & tiled_id_mask) - as_gid(set.required("firstgid"));
      const std::uint32_t gid = tilesets_.gid_in(as_text(set.required("source")), id);
      if (gid == 0) throw InputError(path.place, "the template's tileset is not among the map's");
      object.set("gid", std::uint64_t{gid});
    }
    return object;
  }

  void add_object(const Tree& own, const Setting& setting) {
    const Tree* base = own.has("template") ? &template_object(*own.find("template")) : nullptr;
    Tree merged = base != nullptr ? *base : own;
    for (const char* key : {"id", "gid", "x", "y", "width", "height", "rotation"}) {
      if (own.has(key)) merged.set(key, *own.find(key));
    }
    const Fields object = Fields::any(merged);
    const std::uint32_t gid = merged.has("gid") ? as_gid(object.required("gid")) & tiled_id_mask : 0;
    if (gid == 0) {
      Tree properties = base != nullptr ? properties_of(*base) : Tree::map();
      const Tree own_properties = properties_of(own);
      for (const Tree& property : own_properties.items) properties.set(property.key, property);
      add_shape(object, properties, setting.x, setting.y, scene_);
      return;
    }

    Sprite sprite{.gid = gid, .face = tilesets_.face(gid, own.place), .place = own.place};
    if (base != nullptr) sprite.face.adopt(*base);
    sprite.face.adopt(own);
    sprite.name = "object " + object.optional("id").text.substr(0, limits::kind_bytes);
    double rotation = 0;
    object.read("rotation", rotation, -limits::coordinate, limits::coordinate);
    if (std::fmod(rotation, 360) != 0)
      throw InputError(own.place, printable(sprite.name) + " is rotated; tiles must lie straight");
    object.read("x", sprite.x, -limits::coordinate, limits::coordinate);
    object.read("y", sprite.y, -limits::coordinate, limits::coordinate);
    object.read("width", sprite.width, 0, limits::coordinate);
    object.read("height", sprite.height, 0, limits::coordinate);
    if (sprite.width < 1) sprite.width = sprite.face.width >= 1 ? sprite.face.width : scene_.cell_width;
    if (sprite.height < 1) sprite.height = sprite.face.height >= 1 ? sprite.face.height : scene_.cell_height;

    // Its place is that of its bottom left corner, unless the tileset says otherwise.
    const std::string& anchor = sprite.face.alignment;
    const bool usual = anchor.empty() || anchor == "unspecified";
    sprite.x -= sprite.width * (usual || anchor.ends_with("left") ? 0 : anchor.ends_with("right") ? 1 : 0.5);
    sprite.y -= sprite.height * (usual || anchor.starts_with("bottom") ? 1
                                 : anchor.starts_with("top")           ? 0
                                                                       : 0.5);
    add(std::move(sprite), setting);
  }

  void add(Sprite sprite, const Setting& setting) {
    constexpr std::size_t most = std::size_t{2} * limits::link_side * limits::link_side;
    if (added_++ == most)
      throw InputError(sprite.place, fmt::format("the map is past the limit of {} tiles", most));
    sprite.x += setting.x + sprite.face.offset_x;
    sprite.y += setting.y + sprite.face.offset_y;
    sprite.layer = layer_;
    sprite.face.hidden = sprite.face.hidden || setting.hidden;
    Tree tags = setting.tags;
    take_over_tags(sprite.face.tags, tags);
    sprite.face.tags = std::move(tags);
    const bool is_overlay = sprite.face.is_overlay || setting.is_overlay;
    if (!is_overlay || !lay_over(sprite, scene_)) scene_.sprites.push_back(std::move(sprite));
  }

  Tilesets tilesets_;
  const SideLoader& load_;
  bool large_tiles_;
  std::map<std::string, Tree> templates_;
  Scene scene_;
  int layer_ = 0;
  std::size_t cells_ = 0;
  std::size_t added_ = 0;  // tiles and overlays
};

}  // namespace

Scene read_scene(const Tree& map, const SideLoader& load, bool large_tiles) {
  return SceneReader(Fields::any(map), load, large_tiles).take();
}

}  // namespace tileproof
