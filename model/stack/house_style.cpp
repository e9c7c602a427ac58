// A style holds limits and medians, and no place of any tile, so nothing can be copied from it. The screen
// and the grid are limits, which every layout keeps. The rest are medians, which a tutorial or a freak does
// not move.
#include "model/stack/house_style.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <numeric>

#include "model/limits.hpp"
#include "model/stack/proportions.hpp"

namespace tileproof {
namespace {

// In tiles. Files round their places, so that a third of a tile may be 0.333.
constexpr double place_slack = 1e-3;

// How far each tile lies from the first one along a side, in tiles.
std::vector<double> offsets_along(const StackBoard& board, double StackTile::* side, double tile_size) {
  const double least = std::ranges::min(board.tiles, {}, side).*side;
  std::vector<double> offsets;
  offsets.reserve(board.tiles.size());
  for (const StackTile& tile : board.tiles) offsets.push_back((tile.*side - least) / tile_size);
  return offsets;
}

double span_of(const std::vector<double>& offsets) {
  return std::ceil(std::ranges::max(offsets) + 1 - place_slack);
}

// The fewest steps to a tile that reach every tile, or 0.
int coarsest_grid(const std::vector<double>& xs, const std::vector<double>& ys) {
  for (int grid = 1; grid <= finest_grid; ++grid) {
    const auto on_grid = [&](double offset) {
      return std::abs(offset * grid - std::round(offset * grid)) <= place_slack * grid;
    };
    if (std::ranges::all_of(xs, on_grid) && std::ranges::all_of(ys, on_grid)) return grid;
  }
  return 0;
}

// A designer who mirrors a board may still add a few tiles to make up the count.
bool is_mostly_mirrored(std::vector<Berth> tiles) {
  constexpr double least_share = 0.8;
  for (Berth& tile : tiles) tile.layer = 0;
  std::ranges::sort(tiles);
  const int right = tiles.back().x;
  const auto with_image = std::ranges::count_if(tiles, [&](const Berth& tile) {
    // Rounding to eighths may have moved an image by one.
    const auto lies_at = [&](int x) { return std::ranges::binary_search(tiles, Berth{x, tile.y}); };
    return lies_at(right - tile.x) || lies_at(right - tile.x - 1) || lies_at(right - tile.x + 1);
  });
  return static_cast<double>(with_image) >= least_share * static_cast<double>(tiles.size());
}

template <class Sample, class Measure>
auto quartile_of(const std::vector<Sample>& samples, std::size_t quarters, const Measure& measure) {
  std::vector<std::decay_t<std::invoke_result_t<Measure, const Sample&>>> values;
  values.reserve(samples.size());
  for (const Sample& sample : samples) values.push_back(std::invoke(measure, sample));
  std::ranges::sort(values);
  return values[values.size() * quarters / 4];
}

}  // namespace

void StyleSurvey::add(const StackBoard& board) {
  const std::vector<double> xs = offsets_along(board, &StackTile::x, board.tile_width);
  const std::vector<double> ys = offsets_along(board, &StackTile::y, board.tile_height);
  const double width = span_of(xs);
  const double height = span_of(ys);
  if (std::max(width, height) > limits::design_side) {
    throw InputError(
        fmt::format("this layout is {} by {} tiles, but one that is designed like it can be at most "
                    "{} each way; check the size of its 'tile'",
                    width, height, limits::design_side));
  }
  const auto eighths = [](double offset) { return static_cast<int>(std::lround(offset * whole_tile)); };
  std::vector<Berth> tiles;
  tiles.reserve(xs.size());
  for (std::size_t i = 0; i < xs.size(); ++i)
    tiles.push_back({eighths(xs[i]), eighths(ys[i]), board.tiles[i].layer});
  samples_.push_back({.tiles = static_cast<int>(tiles.size()),
                      .width = static_cast<int>(width),
                      .height = static_cast<int>(height),
                      .tile_size = {board.tile_width, board.tile_height},
                      .grid = coarsest_grid(xs, ys),
                      .mirrored = is_mostly_mirrored(tiles),
                      .proportions = proportions_of(tiles)});
}

// A studio that places tiles freehand has no grid to keep to, and gets the designer's own.
int StyleSurvey::common_grid() const {
  int grid = 1;
  for (const Sample& sample : samples_) {
    grid = std::lcm(grid, sample.grid);
    if (grid == 0 || grid > finest_grid) return whole_tile;
  }
  return grid;
}

HouseStyle StyleSurvey::style() const {
  HouseStyle style;
  style.tiles = {quartile_of(samples_, 1, &Sample::tiles), quartile_of(samples_, 3, &Sample::tiles)};
  style.width = std::ranges::max(samples_, {}, &Sample::width).width;
  style.height = std::ranges::max(samples_, {}, &Sample::height).height;
  style.grid = common_grid();
  style.symmetry = quartile_of(samples_, 2, [](const Sample& sample) { return sample.mirrored ? 1 : 0; }) == 1
                       ? Symmetry::mirror
                       : Symmetry::none;

  std::map<std::pair<double, double>, int> uses;
  for (const Sample& sample : samples_) ++uses[sample.tile_size];
  const auto commonest = std::ranges::max_element(uses, {}, [](const auto& entry) { return entry.second; });
  style.tile_width = commonest->first.first;
  style.tile_height = commonest->first.second;

  for (const auto measure : {&Proportions::layers, &Proportions::free, &Proportions::showing,
                             &Proportions::area, &Proportions::filled, &Proportions::fanned}) {
    const double median =
        quartile_of(samples_, 2, [&](const Sample& sample) { return sample.proportions.*measure; });
    style.proportions.*measure = std::round(median * 100) / 100;
  }
  return style;
}

}  // namespace tileproof
