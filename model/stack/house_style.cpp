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
#include <tuple>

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

template <class Item, class Measure>
auto commonest(const std::vector<Item>& items, const Measure& measure) {
  std::map<std::invoke_result_t<Measure, const Item&>, int> uses;
  for (const Item& item : items) ++uses[measure(item)];
  return std::ranges::max_element(uses, {}, [](const auto& entry) { return entry.second; })->first;
}

// The usual distance from a tile of this size to the one beside it in its layer. A gap of more than an eighth
// would part the tiles of a stroke, and is taken for an empty place.
double pitch_along(const std::vector<StackBoard>& boards, double StackTile::* side,
                   double StackTile::* across, double StackBoard::* size, double tile_size) {
  std::vector<double> pitches;
  for (const StackBoard& board : boards) {
    if (board.*size != tile_size) continue;
    std::vector<StackTile> tiles = board.tiles;
    std::ranges::sort(tiles, {}, [&](const StackTile& t) { return std::tuple(t.layer, t.*across, t.*side); });
    for (std::size_t i = 1; i < tiles.size(); ++i) {
      const double pitch = std::round((tiles[i].*side - tiles[i - 1].*side) * 1e6) / 1e6;
      const bool in_line = tiles[i].layer == tiles[i - 1].layer && tiles[i].*across == tiles[i - 1].*across;
      if (in_line && pitch >= tile_size && pitch <= widest_pitch * tile_size) pitches.push_back(pitch);
    }
  }
  return pitches.empty() ? tile_size : commonest(pitches, [](double pitch) { return pitch; });
}

using Size = std::pair<double, double>;

struct Sample {
  int tiles = 0;
  int width = 0;  // in tiles, rounded up
  int height = 0;
  int grid = 0;  // or 0, if its tiles keep to none
  bool mirrored = false;
  Proportions proportions;
};

// `pitch` is in tiles.
Sample sample_of(const StackBoard& board, Size pitch) {
  const std::vector<double> xs = offsets_along(board, &StackTile::x, board.tile_width * pitch.first);
  const std::vector<double> ys = offsets_along(board, &StackTile::y, board.tile_height * pitch.second);
  const auto eighths = [](double offset) { return static_cast<int>(std::lround(offset * whole_tile)); };
  std::vector<Berth> tiles;
  tiles.reserve(xs.size());
  for (std::size_t i = 0; i < xs.size(); ++i)
    tiles.push_back({eighths(xs[i]), eighths(ys[i]), board.tiles[i].layer});
  return {.tiles = static_cast<int>(tiles.size()),
          .width = static_cast<int>(span_of(xs)),
          .height = static_cast<int>(span_of(ys)),
          .grid = coarsest_grid(xs, ys),
          .mirrored = is_mostly_mirrored(tiles),
          .proportions = proportions_of(tiles)};
}

// Past the finest grid, if they have none in common.
int common_grid(const std::vector<Sample>& samples) {
  int grid = 1;
  for (const Sample& sample : samples) {
    grid = std::lcm(grid, sample.grid);
    if (grid == 0 || grid > finest_grid) return finest_grid + 1;
  }
  return grid;
}

}  // namespace

void StyleSurvey::add(const StackBoard& board) {
  const double width = span_of(offsets_along(board, &StackTile::x, board.tile_width));
  const double height = span_of(offsets_along(board, &StackTile::y, board.tile_height));
  if (std::max(width, height) > limits::design_side) {
    throw InputError(
        fmt::format("this layout is {} by {} tiles, but one that is designed like it can be at most "
                    "{} each way; check the size of its 'tile'",
                    width, height, limits::design_side));
  }
  boards_.push_back(board);
}

HouseStyle StyleSurvey::style() const {
  HouseStyle style;
  const Size tile = commonest(boards_, [](const StackBoard& b) { return Size{b.tile_width, b.tile_height}; });
  const Size spaced{
      pitch_along(boards_, &StackTile::x, &StackTile::y, &StackBoard::tile_width, tile.first),
      pitch_along(boards_, &StackTile::y, &StackTile::x, &StackBoard::tile_height, tile.second)};
  const auto samples_at = [&](Size pitch) {
    std::vector<Sample> samples;
    samples.reserve(boards_.size());
    for (const StackBoard& board : boards_)
      samples.push_back(sample_of(board, {pitch.first / tile.first, pitch.second / tile.second}));
    return samples;
  };
  // Gaps between tiles are the studio's own only if they explain its grid better.
  const Size pitch = common_grid(samples_at(spaced)) < common_grid(samples_at(tile)) ? spaced : tile;
  const std::vector<Sample> samples = samples_at(pitch);
  std::tie(style.tile_width, style.tile_height) = tile;
  std::tie(style.pitch_x, style.pitch_y) = pitch;

  style.tiles = {quartile_of(samples, 1, &Sample::tiles), quartile_of(samples, 3, &Sample::tiles)};
  style.width = std::ranges::max(samples, {}, &Sample::width).width;
  style.height = std::ranges::max(samples, {}, &Sample::height).height;
  // A studio that places tiles freehand has no grid to keep to, and gets the designer's own.
  if (const int grid = common_grid(samples); grid <= finest_grid) style.grid = grid;
  style.symmetry = quartile_of(samples, 2, [](const Sample& sample) { return sample.mirrored ? 1 : 0; }) == 1
                       ? Symmetry::mirror
                       : Symmetry::none;
  for (const auto measure : {&Proportions::layers, &Proportions::free, &Proportions::showing,
                             &Proportions::area, &Proportions::filled, &Proportions::fanned}) {
    const double median =
        quartile_of(samples, 2, [&](const Sample& sample) { return sample.proportions.*measure; });
    style.proportions.*measure = std::round(median * 100) / 100;
  }
  return style;
}

}  // namespace tileproof
