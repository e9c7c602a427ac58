#include "formats/stack/design.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/design.hpp"
#include "formats/grid.hpp"
#include "formats/stack/house_style.hpp"
#include "model/limits.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

void read_mask(const Tree& value, const Fields& layout, StackDesign& design) {
  for (const auto& row : read_grid(value, limits::design_side)) {
    auto& cells = design.mask.emplace_back();
    for (const std::string& cell : row) {
      if (cell == "#")
        throw InputError(value.place,
                         "in a mask, # could be a tile or a hole; draw tiles as ? and gaps as .");
      cells.push_back(cell != ".");
    }
  }
  const auto width = static_cast<int>(design.mask[0].size());
  const auto height = static_cast<int>(design.mask.size());
  if (width > design.width || height > design.height) {
    throw InputError(value.place,
                     fmt::format("the mask is {} by {}, but the screen is {} by {}; set 'width' and 'height'",
                                 width, height, design.width, design.height));
  }
  const auto is_mirrored = [](const std::vector<bool>& row) {
    return std::equal(row.begin(), row.end(), row.rbegin());
  };
  if (layout.find("symmetry") == nullptr && !std::ranges::all_of(design.mask, is_mirrored)) {
    design.symmetry = Symmetry::none;
  }
}

}  // namespace

std::vector<std::string_view> design_keys() {
  return {"width", "height", "shapes", "mask", "symmetry", "towers", "piles", "like"};
}

StackDesign read_design(const Fields& layout) {
  StackDesign design;
  if (const Tree* like = layout.find("like")) {
    design.like = read_house_style(*like);
    design.width = design.like->width;
    design.height = design.like->height;
    design.symmetry = design.like->symmetry;
  }
  layout.read("width", design.width, 1, limits::design_side);
  layout.read("height", design.height, 1, limits::design_side);
  if (const Tree* symmetry = layout.find("symmetry")) {
    design.symmetry = read_symmetry(*symmetry);
  }
  if (const Tree* towers = layout.find("towers")) design.towers = as_integer(*towers, 0, 16);
  if (const Tree* piles = layout.find("piles")) design.piles = as_integer(*piles, 0, 4);
  layout.exclude("mask", "shapes");
  if (const Tree* mask = layout.find("mask")) read_mask(*mask, layout, design);
  if (const Tree* shapes = layout.find("shapes")) {
    design.shapes_place = shapes->place;
    for (const Tree& shape : shapes->is_scalar() ? std::vector{*shapes} : as_list(*shapes)) {
      design.shapes.push_back(lower_case(as_text(shape)));
    }
  }
  return design;
}

}  // namespace tileproof
