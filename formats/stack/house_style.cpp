#include "formats/stack/house_style.hpp"

#include <algorithm>
#include <array>

#include "formats/design.hpp"
#include "formats/fields.hpp"
#include "model/limits.hpp"
#include "model/stack/house_style.hpp"

namespace tileproof {
namespace {

struct ProportionKey {
  std::string_view name;
  double Proportions::* measure;
  double least;
  double most;
};

constexpr double above_zero = 0.01;
constexpr std::array<ProportionKey, 6> proportion_keys{{
    {"layers", &Proportions::layers, above_zero, largest_proportion},
    {"free", &Proportions::free, above_zero, largest_proportion},
    {"showing", &Proportions::showing, 0, largest_proportion},
    {"area", &Proportions::area, above_zero, largest_proportion},
    {"filled", &Proportions::filled, above_zero, 1},
    {"fanned", &Proportions::fanned, 0, 1},
}};

Proportions read_proportions(const Tree& value) {
  std::vector<std::string_view> names;
  names.reserve(proportion_keys.size());
  for (const ProportionKey& key : proportion_keys) names.push_back(key.name);
  const Fields fields(value, names);
  Proportions proportions;
  for (const ProportionKey& key : proportion_keys)
    fields.read(key.name, proportions.*key.measure, key.least, key.most);
  return proportions;
}

}  // namespace

HouseStyle read_house_style(const Tree& value) {
  if (!value.is_map()) refuse_value(value, "the measures of the folder in a manifest");
  const Fields fields(value,
                      {"tiles", "width", "height", "tile", "pitch", "grid", "symmetry", "proportions"});
  HouseStyle style;
  const Fields tiles(fields.required("tiles"), {"min", "max"});
  style.tiles.min = as_integer(tiles.required("min"), 1, limits::stack_tiles);
  style.tiles.max = as_integer(tiles.required("max"), style.tiles.min, limits::stack_tiles);
  fields.read("width", style.width, 1, limits::design_side);
  fields.read("height", style.height, 1, limits::design_side);
  constexpr double smallest_tile = 0.001;
  const Fields tile(fields.optional("tile"), {"width", "height"});
  tile.read("width", style.tile_width, smallest_tile, limits::coordinate);
  tile.read("height", style.tile_height, smallest_tile, limits::coordinate);
  const Fields pitch(fields.optional("pitch"), {"x", "y"});
  style.pitch_x = style.tile_width;
  style.pitch_y = style.tile_height;
  pitch.read("x", style.pitch_x, style.tile_width, widest_pitch * style.tile_width);
  pitch.read("y", style.pitch_y, style.tile_height, widest_pitch * style.tile_height);
  fields.read("grid", style.grid, 1, finest_grid);
  if (const Tree* symmetry = fields.find("symmetry")) style.symmetry = read_symmetry(*symmetry);
  style.proportions = read_proportions(fields.optional("proportions"));
  return style;
}

Tree house_style_tree(const HouseStyle& style) {
  constexpr std::array<std::string_view, 3> symmetries{"mirror", "both", "none"};
  Tree proportions = Tree::map();
  for (const ProportionKey& key : proportion_keys) {
    proportions.set(key.name, std::max(style.proportions.*key.measure, key.least));
  }
  Tree tree = Tree::map();
  tree.set("tiles", Tree::map().set("min", style.tiles.min).set("max", style.tiles.max));
  tree.set("width", style.width).set("height", style.height);
  tree.set("tile", Tree::map().set("width", style.tile_width).set("height", style.tile_height));
  tree.set("pitch", Tree::map().set("x", style.pitch_x).set("y", style.pitch_y));
  tree.set("grid", style.grid);
  tree.set("symmetry", symmetries[static_cast<std::size_t>(style.symmetry)]);
  tree.set("proportions", std::move(proportions));
  return tree;
}

}  // namespace tileproof
