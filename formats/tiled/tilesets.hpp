#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>

#include "formats/fields.hpp"

namespace tileproof {

// The text of a file that a map names, by its path from the map.
using SideLoader = std::function<std::string(const std::string& path)>;

// A tileset or template beside the map, in XML or JSON.
Tree load_side_file(const std::string& path, Place named_at, const SideLoader& load);

// The custom properties of a map, layer, tile or object, as a map with lower-case keys.
Tree properties_of(const Tree& owner);

// What a tile of a Tiled tileset stands for.
struct Face {
  std::string content;  // `#`, `?` or a kind; the tile's global id, unless something names it
  bool named_by_class = false;
  bool hidden = false;
  bool is_overlay = false;  // no tile, but a picture of the blockers of the one under it
  Tree tags;
  double width = 0;  // as it is drawn, in pixels; 0 for the size of the map's cells
  double height = 0;
  double offset_x = 0;
  double offset_y = 0;
  std::string alignment;  // of objects

  // Applies the class and the properties of a tile or an object.
  void adopt(const Tree& owner);
};

class Tilesets {
 public:
  Tilesets(const Fields& map, const SideLoader& load);

  // The id must be without its flip flags.
  [[nodiscard]] const Face& face(std::uint32_t gid, Place place);

  // The global id of a tile of the external tileset with this file name, or 0 if the map does not use that.
  [[nodiscard]] std::uint32_t gid_in(const std::string& source, std::uint32_t id) const;

 private:
  std::map<std::uint32_t, Tree> sets_;  // by their first global id
  std::map<std::string, std::uint32_t> first_gids_;
  std::map<std::uint32_t, Face> faces_;
};

}  // namespace tileproof
