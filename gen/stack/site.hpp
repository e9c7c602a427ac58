#pragma once

#include <vector>

#include "gen/stack/spot.hpp"
#include "model/stack/proportions.hpp"

namespace tileproof {

// A spot and its mirror images.
using Orbit = std::vector<Spot>;

// The screen on which a layout is built: the body's area, and under it the rows kept for side piles.
// Spots count from its top left corner, and a lattice is named by its first spot.
class Site {
 public:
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

  // A tower on each spot. If `leaning`, they lean where there is room. False if there is none to stand in.
  bool add_towers(const Orbit& orbit, int height, bool leaning);

  // A pile that leans towards the middle. Even numbers lie on the left.
  void add_pile(int number, int length, bool face_down);
  [[nodiscard]] int longest_pile() const;

  [[nodiscard]] int count() const { return static_cast<int>(tiles_.size()); }
  [[nodiscard]] bool is_empty(int layer) const;

  [[nodiscard]] const std::vector<Berth>& tiles() const { return tiles_; }

 private:
  [[nodiscard]] bool in_area(Spot spot) const;
  [[nodiscard]] std::vector<Spot> spots_in_area(Spot lattice) const;
  [[nodiscard]] Orbit orbit_of(Spot spot) const;
  [[nodiscard]] std::size_t index(int layer, int col, int row) const;
  [[nodiscard]] bool can_lean() const;
  void occupy(int layer, Spot spot);
  bool add_tower(Spot foot, Spot lean, int height);

  const StackDesign& design_;
  int rows_;
  int mask_col_ = 0;  // where the mask starts, in half tiles
  int mask_row_ = 0;
  std::vector<bool> filled_;  // each quarter of a tile, in each layer
  std::vector<Berth> tiles_;
};

}  // namespace tileproof
