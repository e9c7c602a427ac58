// The tiles are painted onto a raster from the top down. When a tile's turn comes, the raster holds just the
// tiles that may cover it, so one pass finds all that a player sees.
#include "model/stack/proportions.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <tuple>

namespace tileproof {
namespace {

class Raster {
 public:
  explicit Raster(const Extent& extent)
      : extent_(extent), painted_(static_cast<std::size_t>(extent.width()) * extent.height(), bare) {}

  static constexpr std::int16_t bare = -1;

  // The tile that was last painted at this offset within `tile`.
  [[nodiscard]] int at(const Berth& tile, int x, int y) const { return painted_[index(tile, x, y)]; }

  void paint(const Berth& tile, int number) {
    for (int y = 0; y < whole_tile; ++y) {
      std::fill_n(&painted_[index(tile, 0, y)], whole_tile, static_cast<std::int16_t>(number));
    }
  }

  // Tiles are all of one size, so one that overlaps another lies on a corner of it.
  [[nodiscard]] std::array<int, 4> at_corners(const Berth& tile) const { return at_inset(tile, 0, last); }

  [[nodiscard]] bool shows_a_quarter(const Berth& tile) const {
    return std::ranges::count(at_inset(tile, half_tile / 2, whole_tile - half_tile / 2), bare) > 0;
  }

  [[nodiscard]] double filled() const {
    return 1 - static_cast<double>(std::ranges::count(painted_, bare)) / static_cast<double>(painted_.size());
  }

 private:
  static constexpr int last = whole_tile - 1;

  [[nodiscard]] std::array<int, 4> at_inset(const Berth& tile, int low, int high) const {
    return {at(tile, low, low), at(tile, high, low), at(tile, low, high), at(tile, high, high)};
  }

  [[nodiscard]] std::size_t index(const Berth& tile, int x, int y) const {
    return static_cast<std::size_t>(tile.y - extent_.top + y) * extent_.width() + tile.x - extent_.left + x;
  }

  Extent extent_;
  std::vector<std::int16_t> painted_;
};

bool is_fanned_from(const Berth& tile, const Berth& upper) {
  const int slide = std::max(std::abs(tile.x - upper.x), std::abs(tile.y - upper.y));
  return slide > 0 && slide < half_tile;
}

}  // namespace

Extent::Extent(const std::vector<Berth>& tiles)
    : left(tiles[0].x), right(tiles[0].x), top(tiles[0].y), bottom(tiles[0].y) {
  for (const Berth& tile : tiles) {
    left = std::min(left, tile.x);
    right = std::max(right, tile.x);
    top = std::min(top, tile.y);
    bottom = std::max(bottom, tile.y);
  }
}

Proportions proportions_of(std::vector<Berth> tiles) {
  std::ranges::sort(tiles, std::greater{},
                    [](const Berth& tile) { return std::tuple(tile.layer, tile.y, tile.x); });
  const Extent extent(tiles);
  Raster raster(extent);
  std::vector<int> chain(tiles.size(), 1);  // the longest one that ends in each tile
  int free = 0;
  int showing = 0;
  int fanned = 0;
  for (int number = 0; number < std::ssize(tiles); ++number) {
    const Berth& tile = tiles[number];
    for (const int upper : raster.at_corners(tile)) {
      if (upper != Raster::bare) chain[number] = std::max(chain[number], chain[upper] + 1);
    }
    const bool covered = chain[number] > 1;
    const int next_up = raster.at(tile, half_tile, half_tile);
    free += covered ? 0 : 1;
    showing += covered && raster.shows_a_quarter(tile) ? 1 : 0;
    fanned += next_up != Raster::bare && is_fanned_from(tile, tiles[next_up]) ? 1 : 0;
    raster.paint(tile, number);
  }
  const auto count = static_cast<double>(tiles.size());
  const double root = std::sqrt(count);
  const double box = 1.0 * extent.width() * extent.height() / (whole_tile * whole_tile);
  const double filled = raster.filled();
  return {.layers = std::ranges::max(chain) / root,
          .free = free / root,
          .showing = showing / root,
          .area = filled * box / root,
          .filled = filled,
          .fanned = fanned / count};
}

}  // namespace tileproof
