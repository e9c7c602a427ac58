// A figure reads as one thing when a single large stroke dominates it, and each smaller one grows from a
// place that the eye already rests on: a corner, a tip or the middle. So a motif is laid first, and every
// ornament takes its place from what is there.
#include "gen/stack/figure.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace tileproof {
namespace {

using Side = Canvas::Side;

enum class Ornament : std::uint8_t { limb, bud, jewel, bar, annex };

// Each as often as it should come.
std::vector<Ornament> ornament_urn() {
  using enum Ornament;
  return {limb, limb, limb, bud, bud, jewel, jewel, bar, annex, annex};
}

int middle_row(const Stroke& stroke) {
  const auto [first, last] =
      std::ranges::minmax(stroke, {}, [](const Brick& brick) { return brick.spot.row; });
  return (first.spot.row + last.spot.row) / 2;
}

Stroke joined_strokes(Stroke stroke, const Stroke& other) {
  stroke.insert(stroke.end(), other.begin(), other.end());
  return stroke;
}

class FigureDrawer {
 public:
  FigureDrawer(const Bounds& bounds, Random& random) : bounds_(bounds), random_(random), canvas_(bounds) {}

  bool lay_motif(Motif motif) {
    Stroke stroke = motif_stroke(motif);
    if (stroke.empty()) return false;
    if (random_.chance(0.5)) stroke = upside_down(std::move(stroke));
    if (bounds_.symmetry == Symmetry::none) stroke = lopsided(motif, std::move(stroke));
    const int middle = middle_row(stroke);
    return lay(moved(std::move(stroke), {0, -middle}), Side::over);
  }

  // Each sort comes once at most, since more of one look like clutter.
  bool add_ornament() {
    const Ornament ornament = random_.choice(unused_);
    if (!add(ornament)) return false;
    std::erase(unused_, ornament);
    return true;
  }

  [[nodiscard]] Canvas& canvas() { return canvas_; }

 private:
  bool add(Ornament ornament) {
    using enum Ornament;
    switch (ornament) {
      case limb: return add_limb();
      case bud: return add_bud();
      case jewel: return add_jewel();
      case bar: return add_bar();
      case annex: return add_annex();
    }
    return false;
  }

  // From half of `most` to all of it.
  int most_of(int most) { return random_.between((most + 1) / 2, most); }

  Side any_side() { return random_.chance(0.55) ? Side::over : Side::under; }

  bool lay(Stroke stroke, Side side) { return canvas_.lay(folded(std::move(stroke), bounds_.layers), side); }

  Stroke motif_stroke(Motif motif) {
    const int length = most_of(bounds_.length);
    const int nearly_all = bounds_.reach - random_.below(4);
    const int reach = std::max(most_of(bounds_.reach), nearly_all);
    switch (motif) {
      case Motif::wall: return upright_wall(reach, length, random_);
      case Motif::wings: return wing_wall(length / 2, reach, random_);
      case Motif::pyramids: return pyramids(reach, length);
      case Motif::winding: return winding_stair(bounds_.reach, bounds_.length, random_);
    }
    return {};
  }

  // One on the axis, a pair beside it, or four in the corners.
  Stroke pyramids(int reach, int length) {
    const bool paired = random_.chance(0.5);
    const bool in_corners = paired && random_.chance(0.5);
    const int across = most_of(paired ? (reach + 1) / 2 : reach + 1);
    const int down = in_corners ? across : std::max(1, across + random_.between(-1, 1));
    Stroke stroke = pyramid(std::max(1, across), down);
    if (across > 3 && random_.chance(0.5)) {
      const int cut = across + down - 2 * random_.between(2, 3);
      std::erase_if(stroke,
                    [&](const Brick& b) { return std::abs(b.spot.col) + std::abs(b.spot.row) > cut; });
    }
    if (random_.chance(0.1)) stroke = sunken(std::move(stroke));
    if (!paired) return stroke;
    const int col = random_.between(across, std::max(across, reach + 1 - across));
    if (!in_corners) return moved(std::move(stroke), {col, 0});
    const int row = std::clamp(col, down, std::max(down, length / 2 + 1 - down));
    return joined_strokes(moved(stroke, {col, row}), moved(stroke, {col, -row}));
  }

  // With no mirror, a motif lies on its side like a fish, or gets its other half by a half turn.
  Stroke lopsided(Motif motif, Stroke stroke) {
    if (motif == Motif::wall) {
      const int middle = middle_row(stroke);
      return transposed(moved(std::move(stroke), {0, -middle}));
    }
    Stroke other = stroke;
    for (Brick& brick : other) brick.spot = brick.spot * -1;
    return joined_strokes(std::move(stroke), other);
  }

  // The figure's farthest spot in a direction. Along a straight edge it is the one nearest to the middle.
  [[nodiscard]] Spot tip(Spot direction) const {
    return std::ranges::max(canvas_.spots(), {}, [&](Spot spot) {
      const int down = 2 * spot.row - canvas_.first_row() - canvas_.last_row();
      const int aside = 2 * spot.col * direction.row - down * direction.col;
      return std::tuple(spot.col * direction.col + spot.row * direction.row, -std::abs(aside), spot);
    });
  }

  // Lays a stroke, which is drawn about the origin, at the tip. It often comes again at the opposite corner.
  bool lay_at_tip(const Stroke& stroke, Spot direction, Side side) {
    Stroke placed = moved(stroke, tip(direction));
    if (direction.col != 0 && direction.row != 0 && random_.chance(0.4)) {
      placed = joined_strokes(placed, moved(upside_down(stroke), tip({direction.col, -direction.row})));
    }
    return lay(std::move(placed), side);
  }

  Spot outwards() {
    Spot direction = random_.choice<Spot>({{1, 1}, {1, 1}, {1, -1}, {1, -1}, {1, 0}, {0, 1}, {0, -1}});
    if (bounds_.symmetry == Symmetry::none && random_.chance(0.5)) direction.col = -direction.col;
    return direction;
  }

  // A stair that leaves the figure, and may bend.
  bool add_limb() {
    const Spot direction = outwards();
    const int veer = random_.choice<int>({0, 0, 0, 1, -1});
    const Spot step = turned(direction, veer);
    const int length = random_.between(2, 4);
    Stroke limb = stair(step, length);
    if (random_.chance(0.3)) {
      const int bend = random_.choice<int>({-2, -1, 1, 2});
      const int more = random_.between(2, 4);
      for (const Brick& brick : stair(turned(step, bend), more)) {
        limb.push_back({brick.spot + step * length, brick.course + length});
      }
    }
    const Side side = any_side();
    return lay_at_tip(side == Side::over ? limb : sunken(limb), direction, side);
  }

  Stroke small_pyramid() {
    if (random_.chance(0.25)) return rosette();
    const Spot size = random_.choice<Spot>({{2, 2}, {2, 2}, {2, 2}, {2, 1}, {1, 2}, {3, 1}, {3, 2}, {3, 3}});
    return pyramid(size.col, size.row);
  }

  bool add_bud() {
    const Spot direction = outwards();
    const int away = random_.between(1, 2);
    const Stroke bud = moved(small_pyramid(), direction * away);
    return lay_at_tip(bud, direction, any_side());
  }

  // A small pyramid that lies wholly on the figure, or wholly in a gap of it.
  bool add_jewel() {
    const int row =
        (canvas_.first_row() + canvas_.last_row()) / 2 + random_.choice<int>({0, 0, -1, 1, -2, 2});
    const int col = random_.chance(0.7) ? 0 : most_of(bounds_.reach * 2 / 3);
    const Stroke jewel = moved(random_.chance(0.2) ? pyramid(1, 1) : small_pyramid(), {col, row});
    const auto all_on = [&](int quarters) {
      return std::ranges::all_of(jewel,
                                 [&](const Brick& b) { return canvas_.quarters_on(b.spot) == quarters; });
    };
    return (all_on(4) || (col == 0 && all_on(0))) && lay(jewel, Side::over);
  }

  // Lays a stroke that runs down from row 0 below the figure, or turned over above it.
  bool lay_at_an_end(const Stroke& stroke, int away) {
    const Side side = any_side();
    if (random_.chance(0.5)) return lay(moved(stroke, {0, canvas_.last_row() + away}), side);
    return lay(moved(upside_down(stroke), {0, canvas_.first_row() - away}), side);
  }

  // A level stair across the axis, like a plinth or a lintel.
  bool add_bar() {
    const int reach = most_of(bounds_.reach);
    Stroke bar;
    for (int col = -reach; col <= reach; ++col) bar.push_back({{col, 0}, std::abs(col)});
    if (random_.chance(0.5)) bar = sunken(std::move(bar));
    return lay_at_an_end(bar, random_.choice<int>({1, 1, 3}));
  }

  // A second wall, like a head or a foot.
  bool add_annex() {
    const int room = bounds_.length - (canvas_.last_row() - canvas_.first_row()) - 1;
    if (room < 1) return false;
    const int reach = most_of(bounds_.reach);
    const int length = most_of(room);
    return lay_at_an_end(upright_wall(reach, length, random_), 1);
  }

  Bounds bounds_;
  Random& random_;
  Canvas canvas_;
  std::vector<Ornament> unused_ = ornament_urn();
};

}  // namespace

Motif choose_motif(Random& random) {
  using enum Motif;
  return random.choice<Motif>(
      {wall, wall, wall, wall, wings, wings, wings, pyramids, pyramids, winding, winding});
}

std::optional<Canvas> draw_figure(Motif motif, const Bounds& bounds, int seen, Random& random) {
  constexpr int most_ornaments = 3;
  constexpr int ornament_tries = 8;
  FigureDrawer drawer(bounds, random);
  Canvas& canvas = drawer.canvas();
  const double least_share = motif == Motif::wall || motif == Motif::wings ? 0.55 : 0.3;
  if (!drawer.lay_motif(motif) || canvas.count() < least_share * seen) return std::nullopt;
  int ornaments = 0;
  for (int tries = 0; tries < ornament_tries && ornaments < most_ornaments && canvas.count() < seen;
       ++tries) {
    ornaments += drawer.add_ornament() ? 1 : 0;
  }
  return std::move(canvas);
}

}  // namespace tileproof
