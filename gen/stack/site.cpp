#include "gen/stack/site.hpp"

#include <algorithm>
#include <cstdlib>

namespace tileproof {

Site::Site(const StackDesign& design, int pile_rows)
    : design_(design),
      rows_(design.height - pile_rows),
      filled_(std::size_t{4} * design.width * design.height * design.layers) {
  // A gap sets the piles apart from the body, if the screen is tall enough.
  const int needed = design.mask.empty() ? 7 : static_cast<int>(design.mask.size());
  if (pile_rows > 0 && rows_ > needed) --rows_;
  if (design.mask.empty()) return;
  mask_col_ = design.width - static_cast<int>(design.mask[0].size());
  mask_row_ = rows_ - static_cast<int>(design.mask.size());
}

std::size_t Site::index(int layer, int col, int row) const {
  return (static_cast<std::size_t>(layer) * 2 * design_.height + row) * 2 * design_.width + col;
}

bool Site::in_area(Spot spot) const {
  if (spot.col < 0 || spot.row < 0 || spot.col > 2 * (design_.width - 1) || spot.row > 2 * (rows_ - 1))
    return false;
  const auto& mask = design_.mask;
  if (mask.empty()) return true;
  const int col = spot.col - mask_col_;
  const int row = spot.row - mask_row_;
  if (mask_row_ < 0 || col < 0 || row < 0 || (row + 1) / 2 >= std::ssize(mask) ||
      (col + 1) / 2 >= std::ssize(mask[0])) {
    return false;
  }
  return mask[row / 2][col / 2] && mask[row / 2][(col + 1) / 2] && mask[(row + 1) / 2][col / 2] &&
         mask[(row + 1) / 2][(col + 1) / 2];
}

// Images that a lopsided mask has no room for are left out.
Orbit Site::orbit_of(Spot spot) const {
  const Spot opposite{2 * (design_.width - 1) - spot.col, 2 * (rows_ - 1) - spot.row};
  Orbit orbit{spot};
  if (design_.symmetry != Symmetry::none) orbit.push_back({opposite.col, spot.row});
  if (design_.symmetry == Symmetry::both) orbit.insert(orbit.end(), {{spot.col, opposite.row}, opposite});
  std::erase_if(orbit, [&](Spot image) { return !in_area(image); });
  std::ranges::sort(orbit);
  orbit.erase(std::unique(orbit.begin(), orbit.end()), orbit.end());
  return orbit;
}

bool Site::touches(int layer, Spot spot) const {
  const std::size_t top = index(layer, spot.col, spot.row);
  const std::size_t bottom = index(layer, spot.col, spot.row + 1);
  return filled_[top] || filled_[top + 1] || filled_[bottom] || filled_[bottom + 1];
}

std::vector<Spot> Site::spots_in_area(Spot lattice) const {
  std::vector<Spot> spots;
  for (int row = (lattice.row + mask_row_) & 1; row < 2 * rows_; row += 2) {
    for (int col = (lattice.col + mask_col_) & 1; col < 2 * design_.width; col += 2) {
      if (in_area({col, row})) spots.push_back({col, row});
    }
  }
  return spots;
}

std::vector<Orbit> Site::open_orbits(int layer, Spot lattice) const {
  std::vector<Orbit> orbits;
  for (const Spot first : spots_in_area(lattice)) {
    Orbit orbit = orbit_of(first);
    if (orbit[0] != first) continue;
    std::erase_if(orbit, [&](Spot spot) { return touches(layer, spot); });
    if (!orbit.empty()) orbits.push_back(std::move(orbit));
  }
  return orbits;
}

int Site::capacity(Spot lattice) const { return static_cast<int>(spots_in_area(lattice).size()); }

Spot Site::roomy_lattice(int layer) const {
  const Spot offset = capacity({0, 1}) > capacity({1, 0}) ? Spot{0, 1} : Spot{1, 0};
  return layer % 2 == 1 && capacity(offset) > 0 ? offset : aligned;
}

int Site::depth_in_mask(Spot spot) const {
  const auto clear = [&](int reach) {
    return in_area({spot.col - reach, spot.row}) && in_area({spot.col + reach, spot.row}) &&
           in_area({spot.col, spot.row - reach}) && in_area({spot.col, spot.row + reach});
  };
  return clear(1) ? 1 + static_cast<int>(clear(2)) : 0;
}

void Site::occupy(int layer, Spot spot) {
  for (const int row : {spot.row, spot.row + 1}) {
    filled_[index(layer, spot.col, row)] = true;
    filled_[index(layer, spot.col + 1, row)] = true;
  }
}

void Site::add(int layer, const Orbit& orbit) {
  for (const Spot spot : orbit) {
    occupy(layer, spot);
    tiles_.push_back({.x = spot.col * half_tile, .y = spot.row * half_tile, .layer = layer});
  }
}

// On a grid of whole tiles, a pile that leans would break in two.
bool Site::can_lean() const { return !design_.like || design_.like->grid > 1; }

// If it fails, it leaves a part of the tower standing.
bool Site::add_tower(Spot foot, Spot lean, int height) {
  constexpr int longest_lean = 3 * half_tile;
  const int run = std::min(height - 1, longest_lean);
  for (int layer = 0; layer < height; ++layer) {
    // A tile between two spots takes up both.
    const int offset = layer * run / (height - 1);
    const Spot behind = foot + lean * (offset / half_tile);
    const Spot ahead = foot + lean * ((offset + half_tile - 1) / half_tile);
    if (!in_area(behind) || !in_area(ahead) || touches(layer, behind) || touches(layer, ahead)) return false;
    occupy(layer, behind);
    occupy(layer, ahead);
    tiles_.push_back(
        {foot.col * half_tile + lean.col * offset, foot.row * half_tile + lean.row * offset, layer});
  }
  return true;
}

bool Site::add_towers(const Orbit& orbit, int height, bool leaning) {
  const auto sign = [](int value) { return value == 0 ? 0 : value / std::abs(value); };
  // Images must lean as images do, so a lean is given as towards the middle or away from it.
  const auto lean_at = [&](Spot spot, Spot inwards) {
    const int down = design_.symmetry == Symmetry::both && orbit.size() > 1 ? sign(rows_ - 1 - spot.row) : 1;
    return Spot{inwards.col * sign(design_.width - 1 - spot.col), inwards.row * down};
  };
  constexpr Spot straight{0, 0};
  for (const Spot inwards : {Spot{0, -1}, Spot{0, 1}, Spot{-1, 0}, Spot{1, 0}, straight}) {
    if (inwards != straight && (!leaning || !can_lean() || lean_at(orbit[0], inwards) == straight)) continue;
    Site trial = *this;
    const auto stands = [&](Spot spot) { return trial.add_tower(spot, lean_at(spot, inwards), height); };
    if (!std::ranges::all_of(orbit, stands)) continue;
    filled_ = std::move(trial.filled_);
    tiles_ = std::move(trial.tiles_);
    return true;
  }
  return false;
}

int Site::longest_pile() const { return rows_ < 1 ? 0 : (design_.width - 2) * half_tile; }

void Site::add_pile(int number, int length, bool face_down) {
  const int row = design_.height - 1 - number / 2;
  for (int layer = 0; layer < length; ++layer) {
    const int offset = can_lean() ? layer : 0;
    const int x = number % 2 == 0 ? offset : (design_.width - 1) * whole_tile - offset;
    tiles_.push_back(
        {.x = x, .y = row * whole_tile, .layer = layer, .hidden = face_down && layer + 1 < length});
  }
}

bool Site::is_empty(int layer) const { return std::ranges::count(tiles_, layer, &Berth::layer) == 0; }

}  // namespace tileproof
