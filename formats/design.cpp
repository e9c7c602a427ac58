#include "formats/design.hpp"

namespace tileproof {

const Tree* lone_grid(const Fields& layout) {
  const Tree* grid = layout.find("grid");
  for (const Tree& other : layout.tree().items) {
    if (grid != nullptr && &other != grid) layout.exclude("grid", other.key);
  }
  return grid;
}

std::vector<Outline> read_outlines(const Fields& layout) {
  const Tree* shapes = layout.find("shapes");
  if (shapes == nullptr) return {Outline::rectangle};
  std::vector<Outline> outlines;
  for (const Tree& shape : shapes->is_scalar() ? std::vector{*shapes} : as_list(*shapes))
    outlines.push_back(static_cast<Outline>(as_choice(shape, {outline_names.begin(), outline_names.end()})));
  if (outlines.empty()) refuse_value(*shapes, "at least one shape");
  return outlines;
}

GridDesign read_grid_design(const Fields& layout, int shortest_side, int longest_side) {
  return {.width = as_integer(layout.required("width"), shortest_side, longest_side),
          .height = as_integer(layout.required("height"), shortest_side, longest_side),
          .outlines = read_outlines(layout)};
}

Symmetry read_symmetry(const Tree& value) {
  return static_cast<Symmetry>(as_choice(value, {"mirror", "both", "none"}));
}

}  // namespace tileproof
