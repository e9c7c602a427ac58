// A figure is only an order of spots, from the top down. Layers follow from it: each tile goes one below the
// lowest that it overlaps, so tiles of one layer never overlap. A tile and its images lie a whole tile apart
// or more, and meet the same depths, so the layers are as symmetric as the spots.
#include "gen/stack/canvas.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <tuple>

namespace tileproof {
namespace {

constexpr std::array<Spot, 4> quarters{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};

// Which of the four lattices a spot is on. The tiles of one lattice never overlap.
int lattice_of(Spot spot) { return (spot.col & 1) + 2 * (spot.row & 1); }

}  // namespace

Canvas::Canvas(const Bounds& bounds)
    : bounds_(bounds),
      depths_(static_cast<std::size_t>(2 * bounds.reach + 2) * (2 * bounds.length + 2)),
      owners_(depths_.size()) {}

bool Canvas::is_original(Spot spot) const {
  return (bounds_.symmetry == Symmetry::none || spot.col >= 0) &&
         (bounds_.symmetry != Symmetry::both || spot.row >= 0);
}

bool Canvas::is_within(Spot spot) const {
  if (std::abs(spot.col) > bounds_.reach || std::abs(spot.row) > bounds_.length) return false;
  if (bounds_.symmetry == Symmetry::both) return 2 * spot.row <= bounds_.length;
  return count_ == 0 || std::max(spot.row, last_row_) - std::min(spot.row, first_row_) <= bounds_.length;
}

template <class Visit>
void Canvas::for_each_image(Spot spot, const Visit& visit) const {
  const bool across = bounds_.symmetry != Symmetry::none && spot.col != 0;
  const bool down = bounds_.symmetry == Symmetry::both && spot.row != 0;
  visit(spot);
  if (across) visit(Spot{-spot.col, spot.row});
  if (down) visit(Spot{spot.col, -spot.row});
  if (across && down) visit(spot * -1);
}

int Canvas::orbit_size(Spot spot) const {
  int size = 0;
  for_each_image(spot, [&](Spot /*image*/) { ++size; });
  return size;
}

std::size_t Canvas::cell(Spot spot) const {
  return static_cast<std::size_t>(spot.row + bounds_.length) * (2 * bounds_.reach + 2) + spot.col +
         bounds_.reach;
}

int Canvas::depth_at(Spot spot) const {
  int depth = 0;
  for (const Spot quarter : quarters) depth = std::max<int>(depth, depths_[cell(spot + quarter)]);
  return depth + 1;
}

int Canvas::quarters_on(Spot spot) const {
  if (std::abs(spot.col) > bounds_.reach || std::abs(spot.row) > bounds_.length) return 0;
  int covered = 0;
  for (const Spot quarter : quarters) covered += depths_[cell(spot + quarter)] > 0 ? 1 : 0;
  return covered;
}

bool Canvas::lies_squarely_under_one(Spot spot) const {
  const int owner = owners_[cell(spot)];
  return owner > 0 &&
         std::ranges::all_of(quarters, [&](Spot quarter) { return owners_[cell(spot + quarter)] == owner; });
}

int Canvas::slide_under(Spot spot) {
  const int depth = depth_at(spot);
  for_each_image(spot, [&](Spot image) {
    first_row_ = count_ == 0 ? image.row : std::min(first_row_, image.row);
    last_row_ = count_ == 0 ? image.row : std::max(last_row_, image.row);
    ++count_;
    for (const Spot quarter : quarters) {
      depths_[cell(image + quarter)] = static_cast<std::int16_t>(depth);
      owners_[cell(image + quarter)] = static_cast<std::int16_t>(count_);
    }
  });
  spots_.push_back(spot);
  return depth;
}

bool Canvas::lay(const Stroke& stroke, Side side) {
  Stroke bricks = stroke;
  std::erase_if(bricks, [&](const Brick& brick) { return !is_original(brick.spot); });
  const auto fits = [&](const Brick& brick) { return is_within(brick.spot); };
  if (bricks.empty() || std::ssize(bricks) > bounds_.tiles || !std::ranges::all_of(bricks, fits))
    return false;
  std::ranges::sort(bricks, {}, [](const Brick& brick) { return std::pair(-brick.course, brick.spot); });

  std::vector<Spot> order;
  order.reserve(bricks.size() + spots_.size());
  for (const Brick& brick : bricks) order.push_back(brick.spot);
  order.insert(side == Side::over ? order.end() : order.begin(), spots_.begin(), spots_.end());

  Canvas next(bounds_);
  next.spots_.reserve(order.size());
  for (const Spot spot : order) {
    if (!next.is_within(spot)) return false;
    if (next.lies_squarely_under_one(spot)) continue;  // where two strokes meet, they share a tile
    if (next.slide_under(spot) > bounds_.layers || next.count_ > bounds_.tiles) return false;
  }
  *this = std::move(next);
  return true;
}

std::vector<Spot> Canvas::spots_from_the_middle() const {
  std::vector<Spot> spots;
  for (int row = first_row_ - 2; row <= last_row_ + 2; ++row) {
    for (int col = -bounds_.reach; col <= bounds_.reach; ++col) {
      const Spot spot{col, row};
      if (is_original(spot) && is_within(spot)) spots.push_back(spot);
    }
  }
  std::ranges::sort(spots, {}, [&](Spot spot) {
    const int down = 2 * spot.row - first_row_ - last_row_;
    return std::pair(4 * spot.col * spot.col + down * down, spot);
  });
  return spots;
}

// All of one lattice, so that the layer is regular when play uncovers it. Stops at `total` tiles.
void Canvas::add_hidden_layer(const std::vector<Spot>& spots, int depth, int total) {
  std::array<std::vector<Spot>, 4> lattices;
  for (const Spot spot : spots) {
    if (depth_at(spot) > depth || quarters_on(spot) < 4 || lies_squarely_under_one(spot)) continue;
    lattices[lattice_of(spot)].push_back(spot);
  }
  for (const Spot spot : *std::ranges::max_element(lattices, {}, &std::vector<Spot>::size)) {
    if (count_ + orbit_size(spot) <= total) slide_under(spot);
  }
}

// The spot for at most so many more tiles that shows the least, and then lies the highest.
std::optional<Spot> Canvas::least_seen(const std::vector<Spot>& spots, int most) const {
  std::optional<Spot> best;
  std::tuple<int, bool, int> best_cost;
  for (const Spot spot : spots) {
    if (orbit_size(spot) > most || depth_at(spot) > bounds_.layers || !is_within(spot)) continue;
    const std::tuple cost(-quarters_on(spot), lies_squarely_under_one(spot), depth_at(spot));
    if (best && cost >= best_cost) continue;
    best = spot;
    best_cost = cost;
  }
  return best;
}

bool Canvas::underpin(int tiles) {
  if (tiles == 0) return true;
  const int total = count_ + tiles;
  const std::vector<Spot> spots = spots_from_the_middle();
  const int largest_orbit = orbit_size({1, 1});
  constexpr int most_strays = 12;  // tiles in no regular layer, which may show
  // A wide layer offers so much choice that the level is easy. So each first gets only an even share.
  for (const bool evenly : {true, false}) {
    for (int depth = 2; depth <= bounds_.layers && total - count_ >= largest_orbit; ++depth) {
      const int share = (total - count_) / (bounds_.layers + 1 - depth) + largest_orbit;
      add_hidden_layer(spots, depth, evenly ? std::min(total, count_ + share) : total);
    }
  }
  if (total - count_ > most_strays) return false;
  while (count_ < total) {
    const std::optional<Spot> spot = least_seen(spots, total - count_);
    if (!spot) return false;
    slide_under(*spot);
  }
  return true;
}

std::vector<Berth> Canvas::tiles() const {
  // Taken from the bottom up, depths are heights.
  Canvas upturned(bounds_);
  std::vector<Berth> tiles;
  tiles.reserve(count_);
  for (const Spot spot : std::vector(spots_.rbegin(), spots_.rend())) {
    const int layer = upturned.slide_under(spot) - 1;
    for_each_image(spot, [&](Spot image) {
      tiles.push_back({.x = image.col * half_tile, .y = image.row * half_tile, .layer = layer});
    });
  }
  return tiles;
}

}  // namespace tileproof
