#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gen/stack/strokes.hpp"
#include "model/stack/proportions.hpp"

namespace tileproof {

// What a figure must keep within.
struct Bounds {
  int reach = 0;   // in half tiles, from the axis to the outermost tile
  int length = 0;  // in half tiles, from the first row of tiles to the last
  int layers = 0;
  int tiles = 0;
  Symmetry symmetry = Symmetry::mirror;
};

// A figure on the half-tile grid, whose axes run through the origin. It works like a kaleidoscope: what falls
// left of a mirror, or above one, is left out, and the rest appears with its images.
class Canvas {
 public:
  explicit Canvas(const Bounds& bounds);

  enum class Side : std::uint8_t { over, under };

  // Lays the whole stroke, or nothing if the figure would then leave its bounds.
  bool lay(const Stroke& stroke, Side side);

  // Adds so many tiles beneath the figure, where they change its look the least. False if there is no room.
  bool underpin(int tiles);

  [[nodiscard]] const Bounds& bounds() const { return bounds_; }
  [[nodiscard]] int count() const { return count_; }

  // Without their images, from the top down.
  [[nodiscard]] const std::vector<Spot>& spots() const { return spots_; }
  [[nodiscard]] int first_row() const { return first_row_; }
  [[nodiscard]] int last_row() const { return last_row_; }

  // How many quarters of a tile at this spot would overlap the figure.
  [[nodiscard]] int quarters_on(Spot spot) const;

  // Each in the lowest layer that it can lie in.
  [[nodiscard]] std::vector<Berth> tiles() const;

 private:
  [[nodiscard]] bool is_original(Spot spot) const;
  [[nodiscard]] bool is_within(Spot spot) const;
  [[nodiscard]] int orbit_size(Spot spot) const;
  template <class Visit>
  void for_each_image(Spot spot, const Visit& visit) const;
  [[nodiscard]] std::size_t cell(Spot spot) const;

  // The depth of a tile that is slid under all others there. A free tile has depth 1.
  [[nodiscard]] int depth_at(Spot spot) const;
  [[nodiscard]] bool lies_squarely_under_one(Spot spot) const;
  int slide_under(Spot spot);

  [[nodiscard]] std::vector<Spot> spots_from_the_middle() const;
  void add_hidden_layer(const std::vector<Spot>& spots, int depth, int total);
  [[nodiscard]] std::optional<Spot> least_seen(const std::vector<Spot>& spots, int most) const;

  Bounds bounds_;
  std::vector<Spot> spots_;
  std::vector<std::int16_t> depths_;  // of the lowest tile on each quarter of a tile, or 0
  std::vector<std::int16_t> owners_;  // likewise, a number that only the quarters of that tile share
  int count_ = 0;
  int first_row_ = 0;
  int last_row_ = 0;
};

}  // namespace tileproof
