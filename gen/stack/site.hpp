#pragma once

#include <vector>

#include "model/spec.hpp"
#include "model/stack/board.hpp"

namespace tileproof {

// A tile's top left corner, in half tiles. A lattice is named by its first spot.
struct Spot {
  int col = 0;
  int row = 0;

  auto operator<=>(const Spot&) const = default;
};

// A spot and its mirror images.
using Orbit = std::vector<Spot>;

// The screen on which a layout is built: the body's area, and under it the rows kept for side piles.
class Site {
 public:
  static constexpr int tile_size = 8;
  static constexpr Spot aligned{0, 0};

  Site(const StackDesign& design, int pile_rows);

  // From the centre of the area to the centres of its outermost tiles, in tiles.
  [[nodiscard]] double half_width() const { return (design_.width - 1) / 2.0; }
  [[nodiscard]] double half_height() const { return (rows_ - 1) / 2.0; }

  // The orbits of a lattice that are in the area and overlap no tile of the layer.
  [[nodiscard]] std::vector<Orbit> open_orbits(int layer, Spot lattice) const;
  [[nodiscard]] bool touches(int layer, Spot spot) const;

  // The lattice that holds the most, among those that keep neighbouring layers offset.
  [[nodiscard]] Spot roomy_lattice(int layer) const;
  [[nodiscard]] int capacity(Spot lattice) const;

  // How many half tiles lie between the spot and the edge of the area, up to 2.
  [[nodiscard]] int depth_in_mask(Spot spot) const;

  void add(int layer, const Orbit& orbit);

  // A face-down pile that leans towards the middle. Even numbers lie on the left.
  void add_pile(int number, int length);
  [[nodiscard]] int longest_pile() const;

  [[nodiscard]] int count() const { return static_cast<int>(tiles_.size()); }
  [[nodiscard]] bool is_empty(int layer) const;

  // In order of layer, row and column.
  [[nodiscard]] std::vector<StackTile> tiles() const;

 private:
  [[nodiscard]] bool in_area(Spot spot) const;
  [[nodiscard]] Orbit orbit_of(Spot spot) const;
  [[nodiscard]] std::size_t index(int layer, int col, int row) const;

  const StackDesign& design_;
  int rows_;
  int mask_col_ = 0;  // where the mask starts, in half tiles
  int mask_row_ = 0;
  std::vector<bool> filled_;  // each quarter of a tile, in each layer
  std::vector<StackTile> tiles_;
};

}  // namespace tileproof
