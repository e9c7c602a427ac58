// A layout looks designed when its tiles keep to one outline, come in mirrored pairs, and each layer sits
// half a tile off the one below. So each layer takes the spots of its lattice that lie nearest to the shape's
// strokes, a whole set of mirror images at a time. Towers and side piles are set down first, and the body
// keeps clear.
#include "gen/stack/lattice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>
#include <cmath>
#include <numeric>
#include <optional>
#include <tuple>

#include "gen/stack/shapes.hpp"
#include "gen/stack/site.hpp"
#include "model/limits.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

constexpr int most_for_a_tutorial = 16;  // tiles

// One draw of the choices that the design leaves open.
struct LayoutStyle {
  int towers = 0;
  int piles = 0;
  bool roomy = false;   // use the lattices that hold the most, and keep all the rows for the body
  bool leaning = true;  // whether towers take the room to show their height
};

class Designer {
 public:
  Designer(const StackDesign& design, const Shape& shape, LayoutStyle style, Random& random)
      : design_(design), shape_(shape), style_(style), random_(random), site_(design, (style.piles + 1) / 2) {
    const bool small = !style.roomy && design.tiles * 5 < design.layers * design.width * design.height;
    half_width_ = site_.half_width() * (small ? 0.8 + 0.2 * random.unit() : 1);
    half_height_ = site_.half_height() * (style.roomy ? 1 : 0.8 + 0.2 * random.unit());
    if (design.tiles <= most_for_a_tutorial) {
      // So few tiles would lie scattered over a shape as large as the screen.
      const double half_side = std::sqrt(design.tiles) / 3;
      half_width_ = std::min(half_width_, half_side);
      half_height_ = std::min(half_height_, half_side);
    }
    flip_ = shape.may_flip && random.chance(0.5) ? -1 : 1;
  }

  // Empty if the tiles do not fit in this style.
  std::vector<Berth> run() {
    if (!add_piles() || !add_towers() || !add_body()) return {};
    return site_.tiles();
  }

 private:
  [[nodiscard]] int unplaced() const { return design_.tiles - site_.count(); }

  // Low where the shape is.
  [[nodiscard]] double remoteness(Spot spot) const {
    if (!design_.mask.empty()) return -site_.depth_in_mask(spot);
    const Shape::Point point{spot.col / 2.0 - site_.half_width(),
                             flip_ * (spot.row / 2.0 - site_.half_height())};
    return shape_.distance(point, half_width_, half_height_);
  }

  bool add_piles() {
    if (style_.piles == 0) return true;
    const int longest = std::min({design_.layers, site_.longest_pile(), design_.tiles / (3 * style_.piles)});
    if (longest < 2) return false;
    const int length = random_.between(std::max(2, std::min(longest * 2 / 3, 9)), std::min(longest, 13));
    for (int pile = 0; pile < style_.piles; ++pile) site_.add_pile(pile, length, design_.piles.has_value());
    return true;
  }

  // Towers stand in the open, where they can be seen.
  bool add_towers() {
    for (int wanted = style_.towers; wanted > 0;) {
      const int height = std::min(random_.between((design_.layers + 1) / 2, design_.layers),
                                  design_.tiles / (4 * style_.towers));
      std::vector<Orbit> sites = site_.open_orbits(0, Site::aligned);
      std::erase_if(sites, [&](const Orbit& orbit) { return std::ssize(orbit) > wanted; });
      if (height < 2 || sites.empty()) return false;
      random_.shuffle(sites);
      sites.resize(std::min<std::size_t>(sites.size(), 8));
      const Orbit& best =
          *std::ranges::max_element(sites, {}, [&](const Orbit& o) { return remoteness(o[0]); });
      if (!site_.add_towers(best, height, style_.leaning)) return false;
      wanted -= static_cast<int>(best.size());
    }
    return true;
  }

  // Neighbouring layers never share a lattice, so most tiles straddle two or four others.
  std::vector<Spot> choose_lattices() {
    const std::vector<std::vector<Spot>> cycles{{{0, 0}, {1, 1}},         {{1, 0}, {0, 1}},
                                                {{0, 0}, {1, 1}},         {{0, 0}, {1, 0}},
                                                {{0, 0}, {1, 0}, {1, 1}}, {{0, 0}, {0, 1}, {1, 1}, {1, 0}}};
    const std::vector<Spot>& cycle = random_.choice(cycles);
    const int start = design_.mask.empty() ? random_.below(cycle.size()) : 0;
    std::vector<Spot> lattices;
    for (int layer = 0; layer < design_.layers; ++layer) {
      const Spot lattice = cycle[(start + layer) % cycle.size()];
      const bool usable = !style_.roomy && !site_.open_orbits(layer, lattice).empty();
      lattices.push_back(usable ? lattice : site_.roomy_lattice(layer));
    }
    return lattices;
  }

  // How the tiles are shared among the layers: a mound, a slab, or a wide top on a narrow foot.
  std::vector<double> choose_profile() {
    const double top = design_.mask.empty() ? random_.choice<double>({0.25, 0.35, 0.5, 0.7, 1, 1.6}) : 0.4;
    std::vector<double> shares;
    shares.reserve(design_.layers);
    for (int layer = 0; layer < design_.layers; ++layer) {
      shares.push_back(1 + (top - 1) * layer / std::max(1, design_.layers - 1));
    }
    return shares;
  }

  [[nodiscard]] std::vector<Orbit> best_first(int layer, Spot lattice) {
    std::vector<std::pair<double, Orbit>> ranked;
    for (Orbit& orbit : site_.open_orbits(layer, lattice)) {
      const double floating = layer > 0 && !site_.touches(layer - 1, orbit[0]) ? 0.4 : 0;
      ranked.emplace_back(remoteness(orbit[0]) + floating + 0.15 * random_.unit(), std::move(orbit));
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
    std::vector<Orbit> orbits;
    orbits.reserve(ranked.size());
    for (auto& entry : ranked) orbits.push_back(std::move(entry.second));
    return orbits;
  }

  // Adds whole orbits, up to `quota` tiles.
  void fill(int layer, Spot lattice, int quota) {
    for (const Orbit& orbit : best_first(layer, lattice)) {
      if (std::ssize(orbit) > quota) break;
      site_.add(layer, orbit);
      quota -= static_cast<int>(orbit.size());
    }
  }

  bool add_body() {
    const std::vector<Spot> lattices = choose_lattices();
    const std::vector<double> shares = choose_profile();
    for (int layer = 0; layer < design_.layers; ++layer) {
      const double share = shares[layer] / std::accumulate(shares.begin() + layer, shares.end(), 0.0);
      const int most = unplaced() - (design_.layers - 1 - layer);
      // A drawn mask shows best if the lowest layer fills it.
      const bool whole_mask = layer == 0 && !design_.mask.empty();
      const int quota =
          std::min(most, static_cast<int>(std::lround(std::max(share, whole_mask ? 0.5 : 0) * unplaced())));
      fill(layer, lattices[layer], quota);
      if (site_.is_empty(layer) && !add_remainder(lattices, layer, layer, std::max(1, quota))) return false;
    }
    while (unplaced() > 0) {
      if (!add_remainder(lattices, 0, design_.layers - 1, unplaced())) return false;
    }
    return unplaced() == 0;
  }

  // Adds the best orbit of at most `most` tiles in these layers, or failing that a part of one.
  bool add_remainder(const std::vector<Spot>& lattices, int lowest, int highest, int most) {
    std::optional<std::tuple<double, int, Orbit>> best;
    for (int layer = lowest; layer <= highest; ++layer) {
      for (Orbit& orbit : site_.open_orbits(layer, lattices[layer])) {
        const double lopsided = std::ssize(orbit) > most ? 100 : 0;
        const double cost = remoteness(orbit[0]) + lopsided;
        orbit.resize(std::min<std::size_t>(orbit.size(), most));
        if (!best || cost < std::get<0>(*best)) best = {cost, layer, std::move(orbit)};
      }
    }
    if (best) site_.add(std::get<1>(*best), std::get<2>(*best));
    return best.has_value();
  }

  const StackDesign& design_;
  const Shape& shape_;
  LayoutStyle style_;
  Random& random_;
  Site site_;
  double half_width_;
  double half_height_;
  double flip_;
};

// With none named, the shape only decides which few spots stay empty.
const Shape& shape_of(const StackDesign& design, std::size_t turn) {
  const std::vector<Shape>& shapes = all_shapes();
  if (design.shapes.empty()) return shapes[0];
  const std::string& name = design.shapes[turn % design.shapes.size()];
  const auto found = std::ranges::find(shapes, name, &Shape::name);
  if (found != shapes.end()) return *found;
  std::vector<std::string_view> names;
  names.reserve(shapes.size());
  for (const Shape& shape : shapes) names.push_back(shape.name);
  throw InputError(design.shapes_place,
                   fmt::format("unknown shape {}; {}", in_quotes(name), suggestion(name, names)));
}

// The last resort, which depends on no chance, so that trying it up front shows that a design can be met.
std::vector<Berth> plainest_layout(const StackDesign& design, const Shape& shape) {
  Random fixed{0};
  const LayoutStyle style{design.towers.value_or(0), design.piles.value_or(0), true, false};
  return Designer(design, shape, style, fixed).run();
}

bool is_mirrored(const std::vector<Berth>& sorted, const StackDesign& design) {
  return std::ranges::all_of(sorted, [&](Berth tile) {
    tile.x = (design.width - 1) * whole_tile - tile.x;
    return std::ranges::binary_search(sorted, tile);
  });
}

// In real layouts a quarter to three quarters of the tiles lie under two tiles of one layer.
bool is_interlocked(const std::vector<Berth>& tiles) {
  const auto straddled = std::ranges::count_if(tiles, [&](const Berth& tile) {
    std::bitset<limits::design_layers> over;
    for (const Berth& other : tiles) {
      if (std::abs(other.x - tile.x) >= whole_tile) continue;
      if (other.layer <= tile.layer || std::abs(other.y - tile.y) >= whole_tile) continue;
      if (over[other.layer]) return true;
      over[other.layer] = true;
    }
    return false;
  });
  return 10 * straddled >= 3 * std::ssize(tiles);
}

int capacity_of(const StackDesign& design, int layers) {
  const Site site(design, 0);
  return (layers + 1) / 2 * site.capacity(site.roomy_lattice(0)) +
         layers / 2 * site.capacity(site.roomy_lattice(1));
}

// Few enough for each layer to show the shape, or to fill most of the mask.
int fitting_layers(const StackDesign& design) {
  constexpr double share_of_composed_layers = 0.35;
  constexpr double usual_packing = 0.6;
  const double composed = design.like.value_or(HouseStyle{}).proportions.layers * std::sqrt(design.tiles);
  const double to_show = design.mask.empty() ? share_of_composed_layers * composed : 2;
  const double to_hold = design.tiles / (usual_packing * std::max(1, capacity_of(design, 1)));
  return static_cast<int>(std::ceil(std::max(to_show, to_hold)));
}

// The design, with the layers that it asks for, or else with the nearest to fitting ones that can be met.
std::optional<StackDesign> with_layers(StackDesign design, const Shape& shape) {
  const auto can_be_met = [&] {
    return design.tiles <= capacity_of(design, design.layers) && !plainest_layout(design, shape).empty();
  };
  if (design.layers > 0) return can_be_met() ? std::optional(design) : std::nullopt;
  const int most = std::min(design.tiles, limits::design_layers);
  const int fitting = std::min(fitting_layers(design), most);
  for (int tried = 0; tried < most; ++tried) {
    design.layers = fitting + tried <= most ? fitting + tried : most - tried;
    if (can_be_met()) return design;
  }
  return std::nullopt;
}

}  // namespace

void require_room_on_lattices(const StackDesign& design, Place place) {
  const int layers = design.layers > 0 ? design.layers : limits::design_layers;
  const int capacity = capacity_of(design, layers);
  if (design.tiles > capacity) {
    const std::string area =
        design.mask.empty() ? fmt::format("a screen of {} by {}", design.width, design.height) : "the mask";
    throw InputError(
        place, fmt::format("{} tiles do not fit {} in {}, which hold at most {}; use fewer tiles{} or a "
                           "larger area",
                           design.tiles, area, counted(layers, "layer"), capacity,
                           layers < limits::design_layers ? ", more layers" : ""));
  }
  for (std::size_t turn = 0; turn < std::max<std::size_t>(1, design.shapes.size()); ++turn) {
    if (with_layers(design, shape_of(design, turn))) continue;
    throw InputError(place,
                     "the towers and side piles do not fit beside the other tiles; they need 2 layers or "
                     "more, 8 tiles of the level for each, and a row of the screen for two piles");
  }
}

std::vector<Berth> lattice_layout(const StackDesign& asked, std::size_t turn, Random& random) {
  constexpr int tries = 12;
  constexpr int least_for_extras = 60;
  const Shape& shape = shape_of(asked, turn);
  const StackDesign design = asked.layers > 0 ? asked : with_layers(asked, shape).value();
  const bool extras = design.tiles >= least_for_extras && design.layers >= 4;
  std::vector<Berth> tiles;
  for (int attempt = 0, best = -1; attempt < tries && best < 3; ++attempt) {
    const int towers = extras && design.mask.empty() ? random.choice<int>({0, 0, 2, 2, 4}) : 0;
    const int piles = extras && random.chance(0.75) ? 2 : 0;
    const LayoutStyle style{design.towers.value_or(towers), design.piles.value_or(piles),
                            attempt >= tries - 2};
    std::vector<Berth> draft = Designer(design, shape, style, random).run();
    if (draft.empty()) continue;
    std::ranges::sort(draft);
    const bool symmetric = design.symmetry == Symmetry::none || is_mirrored(draft, design);
    const int merit = (symmetric ? 1 : 0) + (is_interlocked(draft) ? 2 : 0);
    if (merit <= best) continue;
    best = merit;
    tiles = std::move(draft);
  }
  return tiles.empty() ? plainest_layout(design, shape) : tiles;
}

}  // namespace tileproof
