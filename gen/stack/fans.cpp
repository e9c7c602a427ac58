// Fans hold tiles in little room, and their length takes up whatever the figure leaves of the count. A row is
// drawn by itself and then pushed towards the figure until it nearly touches, so it nestles into the figure's
// outline, and covers none of it.
#include "gen/stack/fans.hpp"

#include <algorithm>
#include <cstdlib>

namespace tileproof {
namespace {

using Form = FanRow::Form;
using Edge = FanRow::Edge;

constexpr int fan_gap = 3;  // between a row and the figure
constexpr int fan_clearance = whole_tile + fan_gap;

// A fan from its lowest tile, and its mirror image unless it lies on the axis.
void add_fan_pair(std::vector<Berth>& tiles, Berth foot, int dx, int dy, int length) {
  for (int layer = 0; layer < length; ++layer) {
    const Berth tile{foot.x + layer * dx, foot.y + layer * dy, layer, foot.hidden && layer + 1 < length};
    tiles.push_back(tile);
    if (foot.x != 0) tiles.push_back({-tile.x, tile.y, layer, tile.hidden});
  }
}

// So many upright fans, in a straight row or a chevron.
std::vector<Berth> upright_fans(int count, bool hidden, FanSize size, int extra, int reach, Random& random) {
  const int widest = count > 1 ? 2 * reach / (count - 1) / half_tile * half_tile : whole_tile;
  const int wanted = whole_tile + half_tile * random.below(count == 2 ? 8 : 4);
  const int pitch = std::max(whole_tile, std::min(wanted, widest));
  const int stagger = random.choice<int>({0, 0, 2, -2});
  const int dy = random.chance(0.85) ? size.slide : -size.slide;
  std::vector<Berth> tiles;
  for (int fan = count / 2; fan < count; ++fan) {
    const int x = (2 * fan + 1 - count) * pitch / 2;
    const int length = size.length + (x == 0 ? extra : 0);
    add_fan_pair(tiles, {x, stagger * (fan - count / 2), 0, hidden}, 0, dy, length);
  }
  return tiles;
}

// A lying or splayed pair, with the rest upright between them.
std::vector<Berth> paired_fans(const FanRow& row, FanSize size, int extra, int reach, Random& random) {
  const int between = row.count - 2;
  const int run = (size.length - 1) * size.slide;
  std::vector<Berth> tiles = upright_fans(between, row.hidden, size, extra, 0, random);
  const int nearest = between * half_tile + half_tile + 2;
  const int inner = nearest + 2 * random.between(0, std::clamp((reach - run - nearest) / 2, 0, 3));
  const int middle = tiles.empty() ? 0 : (Extent(tiles).top + Extent(tiles).bottom) / 2;
  const int dy = row.form == Form::splayed ? size.slide : 0;
  const int y = row.form == Form::splayed ? middle - run / 2 - 2 : middle;
  if (row.hidden || random.chance(0.65)) {
    add_fan_pair(tiles, {inner + run, y, 0, row.hidden}, -size.slide, dy, size.length);
  } else {
    add_fan_pair(tiles, {inner, y, 0, row.hidden}, size.slide, dy, size.length);
  }
  return tiles;
}

void add_flanking_fans(std::vector<Berth>& tiles, FanSize size, Random& random) {
  const Extent figure(tiles);
  const int run = (size.length - 1) * size.slide;
  const int y = random.chance(0.6) ? (figure.top + figure.bottom - run) / 2 : figure.bottom - run;
  int x = std::max(figure.right - half_tile, whole_tile);
  for (const Berth& tile : tiles) {
    const bool level_with_it = tile.y > y - fan_clearance && tile.y < y + run + fan_clearance;
    if (level_with_it) x = std::max(x, std::abs(tile.x) + whole_tile + half_tile);
  }
  add_fan_pair(tiles, {x, y}, 0, size.slide, size.length);
}

// How far down the fans must go to clear the tiles, and to end no higher than they do.
int drop_below(const std::vector<Berth>& tiles, const std::vector<Berth>& fans) {
  int drop = Extent(tiles).bottom - Extent(fans).bottom;
  for (const Berth& fan : fans) {
    for (const Berth& tile : tiles) {
      if (std::abs(tile.x - fan.x) < fan_clearance) drop = std::max(drop, tile.y + fan_clearance - fan.y);
    }
  }
  return drop;
}

void turn_over(std::vector<Berth>& tiles) {
  for (Berth& tile : tiles) tile.y = -tile.y;
}

}  // namespace

std::vector<FanRow> asked_fans(const StackDesign& design, int width) {
  std::vector<FanRow> rows;
  const int towers = design.towers.value_or(0);
  const bool doubled = design.symmetry == Symmetry::both && towers % 2 == 0;
  for (int left = doubled ? towers / 2 : towers; left > 0; left -= rows.back().count) {
    const Edge edge = rows.size() % 2 == 0 ? Edge::below : Edge::above;
    rows.push_back({Form::upright, std::min(left, width), doubled ? Edge::both : edge});
  }
  const int piles = design.piles.value_or(0);
  if (piles == 1) rows.push_back({Form::upright, 1, Edge::below, true});
  if (piles == 2 || piles == 3) rows.push_back({Form::lying, piles, Edge::below, true});
  if (piles == 4 && design.symmetry == Symmetry::both) {
    rows.push_back({Form::lying, 2, Edge::both, true});
  } else if (piles == 4) {
    rows.insert(rows.end(), 2, {Form::lying, 2, Edge::below, true});
  }
  return rows;
}

std::vector<FanRow> choose_fans(int tiles, int longest, Symmetry symmetry, Random& random) {
  constexpr int shortest = 3;
  constexpr int most_upright = 6;
  constexpr int most_paired = 4;
  const bool doubled = symmetry == Symmetry::both;
  const int on_an_edge = doubled ? tiles / 2 : tiles;
  if (longest < shortest || on_an_edge < 2 * shortest) return {};
  const int most = std::min(on_an_edge / shortest, most_upright);
  const int needed = (on_an_edge + longest - 1) / longest;
  // Where a full row is needed, fewer often do, or all large boards would have the same one.
  const int wanted =
      needed > most_paired ? random.between(2, most_upright) : needed + random.choice<int>({0, 0, 1, 1, 2});
  const int count = std::clamp(wanted, 2, most);
  std::vector<Form> forms{Form::upright, Form::upright};
  if (count <= most_paired) forms.push_back(Form::splayed);
  if (count < most_paired) forms.insert(forms.end(), 2, Form::lying);
  if (count == 2 && !doubled) forms.insert(forms.end(), 2, Form::flanking);
  const Form form = random.choice(forms);
  const bool above = form == Form::upright && random.chance(0.08);
  return {{form, count, doubled ? Edge::both : above ? Edge::above : Edge::below}};
}

int height_taken(const FanRow& row, FanSize size) {
  if (row.form == Form::flanking) return 0;
  const bool flat = row.form == Form::lying && row.count == 2;
  const int height = fan_clearance + (flat ? 0 : (size.length - 1) * size.slide);
  return row.edge == Edge::both ? 2 * height : height;
}

int side_taken(const FanRow& row) { return row.form == Form::flanking ? half_tile : 0; }

void add_fans(std::vector<Berth>& tiles, const FanRow& row, FanSize size, int extra, int reach,
              Random& random) {
  if (row.form == Form::flanking) return add_flanking_fans(tiles, size, random);
  std::vector<Berth> fans = row.form == Form::upright
                                ? upright_fans(row.count, row.hidden, size, extra, reach, random)
                                : paired_fans(row, size, extra, reach, random);
  // A row above is a row below the tiles turned over.
  std::vector<Berth> upturned = tiles;
  turn_over(upturned);
  int drop = drop_below(row.edge == Edge::above ? upturned : tiles, fans);
  if (row.edge == Edge::both) {
    const int to_clear_its_image = fan_clearance - half_tile - Extent(fans).top;
    drop = std::max({drop, drop_below(upturned, fans), to_clear_its_image});
  }
  for (Berth& fan : fans) fan.y += drop;
  if (row.edge != Edge::above) tiles.insert(tiles.end(), fans.begin(), fans.end());
  turn_over(fans);
  if (row.edge != Edge::below) tiles.insert(tiles.end(), fans.begin(), fans.end());
}

}  // namespace tileproof
