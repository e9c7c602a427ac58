// A person sketches several boards and keeps the one that looks right, and so does this. A brief is drawn
// once for the layout: a motif, and proportions near the house's. Drafts to that brief are cheap, and the
// nearest one wins. Were the brief the same each time, the best of many drafts would be much the same board
// too.
#include "gen/stack/composer.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <tuple>
#include <utility>

#include "gen/stack/fans.hpp"
#include "gen/stack/figure.hpp"
#include "model/limits.hpp"

namespace tileproof {
namespace {

constexpr int longest_fan = 13;

struct Brief {
  Motif motif = Motif::wall;
  Proportions aim;
  int width = 0;  // of the box to draw in, in eighths of a tile
  int height = 0;
  int layers = 0;  // at most
  int slide = 0;   // of a fan, in eighths of a tile
};

int rounded(double value) { return static_cast<int>(std::lround(value)); }

// Within so much of 1, and more often near it.
double scatter(double spread, Random& random) {
  const double up = random.unit();
  const double down = random.unit();
  return 1 + spread * (up - down);
}

// The house's proportions, for a board of the design's size. One that is larger than usual is fuller, since
// it spreads less than it grows. It grows in depth and gets no more free tiles, or its wider choice would
// make it easier. One that is smaller than usual keeps some of its choice.
Proportions at_size(const StackDesign& design, Proportions house) {
  constexpr Range usual_tiles{45, 60};
  constexpr double fill_rise = 0.025;  // with the square root of the tiles
  constexpr double fullest = 0.9;
  constexpr double tutorial_free = 4;  // tiles
  const Range usual = design.like ? design.like->tiles : usual_tiles;
  const double root = std::sqrt(design.tiles);
  const double fill = house.filled + fill_rise * std::max(0.0, root - std::sqrt(usual.min));
  house.filled = std::min(fill, std::max(house.filled, fullest));

  const double excess = std::max(1.0, root / std::sqrt(usual.max));
  house.layers *= excess;
  const double some_choice = std::min(std::max(tutorial_free, design.tiles / 4.0), design.tiles / 2.0);
  const double least_free = std::min(some_choice, house.free * std::sqrt(usual.min));
  house.free = std::max(house.free / excess, least_free / root);
  return house;
}

Proportions choose_aim(const StackDesign& design, Proportions aim, Random& random) {
  constexpr double most_area_a_tile = 0.62;  // or too few tiles overlap
  constexpr double loosest_packing = 1.45;   // of a layer, against the whole outline
  constexpr double most_fanned = 0.45;
  const double chance_of_no_fans = design.symmetry == Symmetry::both ? 0.5 : 0.12;
  const double root = std::sqrt(design.tiles);
  aim.free *= scatter(0.6, random);
  aim.layers *= scatter(0.5, random);
  aim.filled *= scatter(0.15, random);
  aim.fanned *= scatter(0.5, random);
  aim.fanned = random.chance(chance_of_no_fans) ? 0 : std::min(aim.fanned, most_fanned);
  aim.area = std::min(aim.area, most_area_a_tile * root);
  if (design.layers > 0) {
    aim.layers = design.layers / root;
    aim.area = std::max(aim.area, std::min(loosest_packing / aim.layers, root));
  }
  return aim;
}

// The usual proportions allow for one row of fans. More would squeeze the figure flat.
int room_for_more_rows(const StackDesign& design, int width) {
  int rows = 0;
  for (const FanRow& row : asked_fans(design, width)) rows += row.fans() / row.count;
  return std::max(0, rows - 1) * (whole_tile + half_tile);
}

Brief choose_brief(const StackDesign& design, Random& random) {
  constexpr double elbow_room = 1.12;  // of the box's sides, since few drafts fill it
  constexpr double broadening = 0.25;  // in tiles
  constexpr int spare_layers = 3;
  const HouseStyle house = design.like.value_or(HouseStyle{});
  const double root = std::sqrt(design.tiles);
  Brief brief;
  brief.motif = choose_motif(random);
  brief.aim = choose_aim(design, at_size(design, house.proportions), random);

  const double side = elbow_room * std::sqrt(brief.aim.area * root / brief.aim.filled);
  const int width = std::clamp(rounded(side + broadening), 1, design.width);
  brief.width = width * whole_tile;
  const int height = rounded(side * side / width * whole_tile) + room_for_more_rows(design, width);
  brief.height = std::clamp(height, whole_tile, design.height * whole_tile);

  const int usual_layers = rounded(brief.aim.layers * root) + spare_layers;
  const int layers_to_hold = 2 * design.tiles * whole_tile / (width * brief.height) + 1;
  const int own_layers = std::min(std::max(usual_layers, layers_to_hold), limits::design_layers);
  brief.layers = design.layers > 0 ? design.layers : own_layers;

  if (house.grid < coarsest_grid_for_fans) brief.aim.fanned = 0;
  brief.slide = slide_on_grid(house.grid);
  return brief;
}

// The fans of one draft.
struct FanPlan {
  std::vector<FanRow> rows;
  int count = 0;
  int longest = 0;
  FanSize size;
};

FanPlan plan_fans(const StackDesign& design, const Brief& brief, Random& random) {
  constexpr double asked_share = 0.3;
  constexpr double top_tiles = 4;  // which the measure leaves out, one for each fan
  const bool asked = design.towers || design.piles;
  const double own = brief.aim.fanned > 0 ? brief.aim.fanned * design.tiles + top_tiles : 0;
  const int tiles = rounded(asked ? asked_share * design.tiles : own);
  FanPlan plan{.longest = std::min(brief.layers, longest_fan / std::max(1, brief.slide) + 1)};
  plan.rows = asked ? asked_fans(design, brief.width / whole_tile)
                    : choose_fans(tiles, plan.longest, design.symmetry, random);
  for (const FanRow& row : plan.rows) plan.count += row.fans();
  if (plan.count > 0) plan.size = {std::min(std::max(tiles / plan.count, 2), plan.longest), brief.slide};
  return plan;
}

Bounds bounds_of_figure(const StackDesign& design, const Brief& brief, const FanPlan& fans) {
  int reach = (brief.width - whole_tile) / 2;
  int length = brief.height - whole_tile;
  for (const FanRow& row : fans.rows) {
    reach -= side_taken(row);
    length -= height_taken(row, fans.size);
  }
  const int shortest = fans.size.length > 3 ? fans.size.length - 1 : fans.size.length;
  return {.reach = std::max(0, reach / half_tile),
          .length = std::max(0, (length + half_tile) / half_tile),
          .layers = brief.layers,
          .tiles = design.tiles - fans.count * shortest,
          .symmetry = design.symmetry};
}

// Brings the middle of the tiles to the origin, as nearly as whole half steps can.
void centre(std::vector<Berth>& tiles) {
  const Extent extent(tiles);
  const auto shift = [](int low, int high) { return rounded(1.0 * (low + high) / whole_tile) * half_tile; };
  const int dx = shift(extent.left, extent.right);
  const int dy = shift(extent.top, extent.bottom);
  for (Berth& tile : tiles) {
    tile.x -= dx;
    tile.y -= dy;
  }
}

// A layout of exactly the design's tiles about the origin, or none.
std::vector<Berth> sketch(const StackDesign& design, const Brief& brief, Random& random) {
  FanPlan fans = plan_fans(design, brief, random);
  const Bounds bounds = bounds_of_figure(design, brief, fans);
  const int in_sight = rounded((brief.aim.free + brief.aim.showing) * std::sqrt(design.tiles));
  const int seen = std::min(design.tiles - fans.count * fans.size.length, in_sight);
  std::optional<Canvas> figure = draw_figure(brief.motif, bounds, seen, random);
  if (!figure) return {};

  // The fans give or take a little, and the rest goes beneath the figure.
  int left = design.tiles - figure->count();
  int extra = 0;
  if (fans.count > 0) {
    fans.size.length = std::min({left / fans.count, fans.size.length + 1, fans.longest});
    left -= fans.count * fans.size.length;
    const FanRow& first = fans.rows[0];
    if (first.has_middle() && first.edge != FanRow::Edge::both && fans.size.length < brief.layers)
      extra = left % 2;
  }
  if (!figure->underpin(left - extra)) return {};

  std::vector<Berth> tiles = figure->tiles();
  centre(tiles);
  for (const FanRow& row : fans.rows) {
    add_fans(tiles, row, fans.size, std::exchange(extra, 0), (brief.width - whole_tile) / 2, random);
  }
  centre(tiles);
  return tiles;
}

bool fits_screen(const std::vector<Berth>& tiles, const StackDesign& design) {
  const Extent extent(tiles);
  return std::max(-extent.left, extent.right) <= (design.width - 1) * half_tile &&
         std::max(-extent.top, extent.bottom) <= (design.height - 1) * half_tile;
}

// Splits layers, from the top down, until there are so many. That changes nothing of what covers what. Mirror
// images stay in one layer, unless that leaves too few; it says whether they did.
bool spread_over(std::vector<Berth>& tiles, int layers, Symmetry symmetry) {
  const auto orbit = [&](const Berth& tile) {
    return std::tuple(tile.layer, symmetry == Symmetry::both ? std::abs(tile.y) : tile.y,
                      symmetry == Symmetry::none ? tile.x : std::abs(tile.x));
  };
  std::ranges::sort(tiles, {}, [&](const Berth& tile) { return std::pair(orbit(tile), tile); });
  std::vector<int> starts_layer(tiles.size());
  int missing = layers - 1;
  const auto split_where = [&](const auto& differ) {
    for (std::size_t i = tiles.size() - 1; i > 0 && missing > 0; --i) {
      if (starts_layer[i] == 1 || !differ(tiles[i - 1], tiles[i])) continue;
      starts_layer[i] = 1;
      --missing;
    }
  };
  split_where([](const Berth& a, const Berth& b) { return a.layer != b.layer; });
  split_where([&](const Berth& a, const Berth& b) { return orbit(a) != orbit(b); });
  const bool symmetric = missing == 0;
  split_where([](const Berth& /*a*/, const Berth& /*b*/) { return true; });
  for (int i = 0, layer = 0; i < std::ssize(tiles); ++i) tiles[i].layer = layer += starts_layer[i];
  return symmetric;
}

// The squares of how far each measure is from the brief, in units of what would just be noticed.
double misfit(const std::vector<Berth>& tiles, const Brief& brief, bool layers_are_given) {
  const Proportions made = proportions_of(tiles);
  const Extent extent(tiles);
  const auto miss = [](double value, double aim, double noticed) {
    const double off = 2 * (value - aim) / (value + aim + 0.01) / noticed;
    return off * off;
  };
  const double oblong = 1.0 * extent.width() * brief.height / (extent.height() * brief.width);
  const double overflow = std::max(1.0 * extent.width() / brief.width, 1.0 * extent.height() / brief.height);
  return miss(made.free, brief.aim.free, 0.2) + miss(made.showing, brief.aim.showing, 0.15) +
         miss(made.area, brief.aim.area, 0.12) + miss(made.filled, brief.aim.filled, 0.08) +
         miss(made.layers, brief.aim.layers, layers_are_given ? 0.1 : 0.25) + miss(oblong, 1, 0.25) +
         miss(std::max(1.0, overflow), 1, 0.06);
}

// The best draft so far.
class Sketchbook {
 public:
  explicit Sketchbook(const StackDesign& design) : design_(design) {}

  void consider(std::vector<Berth> tiles, const Brief& brief) {
    if (tiles.empty() || !fits_screen(tiles, design_)) return;
    const double cost = misfit(tiles, brief, design_.layers > 0);
    const bool lopsided = design_.layers > 0 && !spread_over(tiles, design_.layers, design_.symmetry);
    sound_drafts_ += lopsided ? 0 : 1;
    if (!best_.empty() && std::pair(lopsided, cost) >= best_rank_) return;
    best_rank_ = {lopsided, cost};
    best_ = std::move(tiles);
  }

  [[nodiscard]] int sound_drafts() const { return sound_drafts_; }

  [[nodiscard]] std::vector<Berth> best_on_screen() const {
    std::vector<Berth> tiles = best_;
    for (Berth& tile : tiles) {
      tile.x += (design_.width - 1) * half_tile;
      tile.y += (design_.height - 1) * half_tile;
    }
    return tiles;
  }

 private:
  const StackDesign& design_;
  std::vector<Berth> best_;
  std::pair<bool, double> best_rank_;
  int sound_drafts_ = 0;
};

}  // namespace

std::vector<Berth> compose_layout(const StackDesign& design, Random& random) {
  constexpr double densest = 0.55;  // of every layer of the screen; past it hardly any draft holds the tiles
  if (design.layers > 0 && design.tiles > densest * design.layers * design.width * design.height) return {};

  constexpr int most_briefs = 6;
  constexpr int most_drafts = 22;
  // Tiny boards have few forms, and the best of many drafts would always be the same. Huge ones are slow.
  constexpr int tiles_to_try = 40'000;
  const int tries_a_brief = std::clamp(tiles_to_try / design.tiles, 20, 200);
  const int enough = std::clamp(design.tiles / 2, 4, std::min(most_drafts, tries_a_brief / 4));
  Sketchbook book(design);
  // Another brief is drawn only if the last one hardly suits the design.
  for (int briefs = 0; briefs < most_briefs && 4 * book.sound_drafts() < enough; ++briefs) {
    const Brief brief = choose_brief(design, random);
    for (int tries = 0; tries < tries_a_brief && book.sound_drafts() < enough; ++tries) {
      book.consider(sketch(design, brief, random), brief);
    }
  }
  return book.best_on_screen();
}

}  // namespace tileproof
