// A stroke looks deliberate because one rule places all its tiles. A wall is three independent choices: an
// outline of a few straight edges, a bond that says which spots within it hold tiles, and a relief that says
// which way they climb. Their product is far more walls than anyone would list.
#include "gen/stack/strokes.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

namespace tileproof {
namespace {

// One row of a wall's outline: tiles lie from `inner` to `outer` half tiles to either side of `middle`.
struct WallRow {
  int outer = 0;
  int inner = 0;
  int middle = 0;
};
using WallRows = std::vector<WallRow>;

//   brick      ribs       planks
//   x . x .    x . x .    x x x x
//   . x . x    x . x .    . . . .
//   x . x .    x . x .    x x x x
enum class Bond : std::uint8_t { brick, ribs, planks };

// Where a wall is highest. Any relief may also be turned over.
enum class Relief : std::uint8_t { end, ridge, spine, dome };

// A few straight edges, of which the second half may repeat the first backwards.
WallRows solid_outline(int reach, int length, Random& random) {
  constexpr int longest_edge = 6;
  const bool palindrome = random.chance(0.35);
  const int drawn = palindrome ? length / 2 + 1 : length + 1;
  WallRows rows{{.outer = random.between(0, reach)}};
  for (int slope = 0; std::ssize(rows) < drawn;) {
    const int here = rows.back().outer;
    const int towards_room = random.below(reach + 1) > here || here == 0 ? 1 : -1;
    const bool straight = rows.size() == 1 ? random.chance(0.2) : slope != 0 && random.chance(0.5);
    slope = straight ? 0 : towards_room * (random.chance(0.2) ? 2 : 1);
    for (int left = random.between(2, std::max(longest_edge, reach)); left > 0; --left) {
      const int outer = rows.back().outer + slope;
      if (outer < 0 || outer > reach || std::ssize(rows) == drawn) break;
      rows.push_back({.outer = outer});
    }
  }
  if (!palindrome) return rows;
  const WallRows back(rows.rbegin() + 1, rows.rend());
  rows.insert(rows.end(), back.begin(), back.end());
  return rows;
}

void cut_notch(WallRows& rows, Random& random) {
  const int depth = random.between(2, 4);
  const int width = random.between(2, 3);
  const bool pointed = random.chance(0.6);
  for (int row = 0; row < std::min<int>(depth, std::ssize(rows) - 2); ++row) {
    rows[row].inner = pointed ? depth - row : width;
  }
}

// Leaves a band along the edge, which may be closed at either end.
void hollow_out(WallRows& rows, Random& random) {
  const int thickness = random.between(1, 3);
  for (WallRow& row : rows) row.inner = row.outer - thickness;
  if (random.chance(0.5)) rows.front().inner = 0;
  if (random.chance(0.5)) rows.back().inner = 0;
}

int course_in(Relief relief, int aside, int row, int last_row) {
  const int from_middle = std::abs(row - last_row / 2);
  switch (relief) {
    case Relief::end: return row;
    case Relief::ridge: return -from_middle;
    case Relief::spine: return -aside;
    case Relief::dome: return -std::max(aside, from_middle);
  }
  return 0;
}

// Tiles must climb the way that they overlap, so ribs and planks leave less choice.
Relief choose_relief(Bond bond, Random& random) {
  if (bond == Bond::planks) return Relief::spine;
  if (bond == Bond::ribs) return random.chance(0.5) ? Relief::end : Relief::ridge;
  return random.choice<Relief>({Relief::end, Relief::end, Relief::ridge, Relief::spine, Relief::dome});
}

Stroke wall_within(const WallRows& rows, Random& random) {
  const Bond bond = random.choice<Bond>({Bond::brick, Bond::brick, Bond::brick, Bond::ribs, Bond::planks});
  const Relief relief = choose_relief(bond, random);
  const int pitch = random.chance(0.25) ? 3 : 2;  // of ribs and planks; at 3 they stand apart
  const int flush = rows[0].outer;                // the bond starts at the first row's corner
  const auto holds_tile = [&](int col, int row) {
    if (bond == Bond::brick) return (col + row + flush) % 2 == 0;
    if (bond == Bond::planks) return row % pitch == 0;
    return (col + (pitch == 2 ? flush : 0)) % pitch == 0;
  };
  const int last_row = static_cast<int>(rows.size()) - 1;
  Stroke wall;
  for (int row = 0; row <= last_row; ++row) {
    const auto [outer, inner, middle] = rows[row];
    for (int col = middle - outer; col <= middle + outer; ++col) {
      if (std::abs(col - middle) < inner || !holds_tile(col, row)) continue;
      wall.push_back({{col, row}, course_in(relief, std::abs(col), row, last_row)});
    }
  }
  const double chance_to_sink = relief == Relief::end ? 0.5 : 0.25;
  return random.chance(chance_to_sink) ? sunken(wall) : wall;
}

}  // namespace

Stroke upright_wall(int reach, int length, Random& random) {
  WallRows rows = solid_outline(reach, length, random);
  if (random.chance(0.25)) {
    hollow_out(rows, random);
  } else if (random.chance(0.35)) {
    cut_notch(rows, random);
  }
  return wall_within(rows, random);
}

Stroke wing_wall(int reach, int length, Random& random) {
  WallRows rows = solid_outline(reach, length, random);
  const int sweep = random.choice<int>({0, 0, 1, 1, 2});  // in half tiles for every two rows
  for (int row = 0; row < std::ssize(rows); ++row)
    rows[row].middle = sweep == 1 ? row / 2 * 2 : sweep * row / 2;
  if (random.chance(0.15)) hollow_out(rows, random);
  return transposed(wall_within(rows, random));
}

Stroke pyramid(int across, int down) {
  Stroke stroke;
  for (int course = 0; course < std::max(across, down); ++course) {
    const int cols = std::max(0, across - 1 - course);
    const int rows = std::max(0, down - 1 - course);
    for (int row = -rows; row <= rows; row += 2) {
      for (int col = -cols; col <= cols; col += 2) stroke.push_back({{col, row}, course});
    }
  }
  return stroke;
}

Stroke rosette() { return {{{0, -1}, 0}, {{0, 1}, 0}, {{-1, 0}, 1}, {{1, 0}, 1}, {{0, 0}, 2}}; }

Stroke stair(Spot step, int length) {
  Stroke stroke;
  for (int course = 1; course <= length; ++course) stroke.push_back({step * course, course});
  return stroke;
}

Stroke winding_stair(int reach, int length, Random& random) {
  constexpr int behind = 3;  // the last few tiles, which the stair may touch
  const bool square = random.chance(0.35);
  Spot step = square ? Spot{1, 0} : turned({1, 0}, random.between(-1, 1));
  Stroke stroke{{{0, 0}, 0}};
  const auto is_open = [&](Spot spot) {
    const auto touches = [&](const Brick& brick) {
      return std::abs(brick.spot.col - spot.col) < behind && std::abs(brick.spot.row - spot.row) < behind;
    };
    const auto older = stroke.end() - std::min<std::ptrdiff_t>(std::ssize(stroke), behind + 1);
    return spot.col >= 0 && spot.col <= reach && std::abs(spot.row) <= length &&
           std::none_of(stroke.begin(), older, touches);
  };
  for (int legs = random.between(2, 5); legs > 0; --legs) {
    int left = random.between(2, std::max(3, step.col == 0 ? length : reach));
    for (; left > 0 && is_open(stroke.back().spot + step); --left) {
      stroke.push_back({stroke.back().spot + step, stroke.back().course + 1});
    }
    step = turned(step, square || random.chance(0.4) ? 2 : 1);
  }
  return random.chance(0.5) ? sunken(stroke) : stroke;
}

Spot turned(Spot step, int eighths) {
  constexpr std::array<Spot, 8> compass{
      {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
  const auto from = std::ranges::find(compass, step) - compass.begin();
  return compass[(from + eighths + std::ssize(compass)) % std::ssize(compass)];
}

Stroke moved(Stroke stroke, Spot step) {
  for (Brick& brick : stroke) brick.spot = brick.spot + step;
  return stroke;
}

Stroke upside_down(Stroke stroke) {
  for (Brick& brick : stroke) brick.spot.row = -brick.spot.row;
  return stroke;
}

Stroke transposed(Stroke stroke) {
  for (Brick& brick : stroke) std::swap(brick.spot.col, brick.spot.row);
  return stroke;
}

Stroke sunken(Stroke stroke) {
  for (Brick& brick : stroke) brick.course = -brick.course;
  return stroke;
}

Stroke folded(Stroke stroke, int courses) {
  if (stroke.empty()) return stroke;
  const int top = std::ranges::max(stroke, {}, &Brick::course).course;
  if (courses == 1) {
    // Courses two apart lie side by side.
    std::erase_if(stroke, [&](const Brick& brick) { return (top - brick.course) % 2 == 1; });
    return stroke;
  }
  const int period = 2 * (courses - 1);
  for (Brick& brick : stroke) {
    const int phase = (top - brick.course) % period;
    brick.course = -std::min(phase, period - phase);
  }
  return stroke;
}

}  // namespace tileproof
