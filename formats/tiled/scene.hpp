#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "formats/tiled/tilesets.hpp"

namespace tileproof {

// A tile where the map draws it, in pixels.
struct Sprite {
  double x = 0;  // of its top left corner
  double y = 0;
  double width = 0;
  double height = 0;
  int layer = 0;  // from the lowest
  std::uint32_t gid = 0;
  Face face;
  std::string name;  // by which the designer finds it in Tiled
  Place place;
};

// A rectangle with the property `gravity`, in pixels.
struct Area {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;
  Tree gravity;
};

// A map's tile layers and tile objects, with its groups and offsets worked out.
struct Scene {
  double cell_width = 0;
  double cell_height = 0;
  int columns = 0;  // 0 for an infinite map
  int rows = 0;
  std::vector<Sprite> sprites;
  std::vector<Area> areas;
  Warnings warnings;
};

// With `large_tiles`, a tile that is drawn over several whole cells counts as that large.
Scene read_scene(const Tree& map, const SideLoader& load, bool large_tiles);

}  // namespace tileproof
