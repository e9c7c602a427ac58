// Which swaps are legal.
#include "rules/match3/state.hpp"

namespace tileproof {

using namespace nibbles;

namespace {

// Where a column's tiles equal those 1, 2 or 3 columns to the right, and one cell up, one down or level.
struct Twins {
  Column up1 = 0;
  Column down1 = 0;
  Column up2 = 0;
  Column down2 = 0;
  Column level2 = 0;
  Column level3 = 0;
};

// Of four places in a line with a gap in the middle: whether a tile in the gap would make three.
constexpr Column three(Column a, Column b, Column c, Column d) { return (a & b) | (b & c) | (c & d); }

}  // namespace

// Each comparison serves both of its tiles, so a column needs ten, and those of the two columns before it.
// Empty cells equal each other, but they are never swapped.
Plane Match3State::swaps_that_make_runs() const {
  Plane swaps{};
  Twins far_left;
  Twins left;
  for (int col = 0; col < width_; ++col) {
    const Column here = kinds_[col];
    const Column right = kinds_at(col + 1);
    const Column far_right = kinds_at(col + 2);
    const auto equal = [&](Column other) { return zero(here ^ other); };
    const Twins own{equal(right >> 4),     equal(right << 4), equal(far_right >> 4),
                    equal(far_right << 4), equal(far_right),  equal(kinds_at(col + 3))};
    const Column knight_up = equal(right >> 8);
    const Column knight_down = equal(right << 8);
    const Column two_up = equal(here >> 8);
    const Column three_up = equal(here >> 12);

    const Column goes_right = three(knight_down, own.down1, own.up1, knight_up) | (own.level2 & own.level3);
    const Column comes_left = three(knight_up << 8, own.up1 << 4, own.down1 >> 4, knight_down >> 8) |
                              (left.level2 & far_left.level3);
    const Column goes_up =
        three(far_left.down2 >> 4, left.down1 >> 4, own.up1, own.up2) | (two_up & three_up);
    const Column comes_down =
        three(far_left.up2, left.up1, own.down1 >> 4, own.down2 >> 4) | (two_up << 4 & three_up << 8);
    const Column kinded = nonzero(here);
    swaps[col] = (kinded & nonzero(right) & (goes_right | comes_left)) |
                 (kinded & kinded >> 4 & (goes_up | comes_down)) << 1;
    far_left = left;
    left = own;
  }
  return swaps;
}

Plane Match3State::legal_swaps() const {
  Plane swaps = swaps_that_make_runs();
  if (!setup_->has_specials && !setup_->has_obstacles) return swaps;
  Column right_special = 0;
  Column right_colour = 0;
  Column right_movable = 0;
  for (int col = width_ - 1; col >= 0; --col) {
    const Column special = nonzero(specials_[col]);
    const Column colour = special & zero(kinds_[col]);
    const Column movable = tiles_in(col) & unfixed_in(col);
    swaps[col] |= (special & right_special) | colour | right_colour |
                  ((special & special >> 4) | colour | colour >> 4) << 1;
    swaps[col] &= (movable & right_movable) | (movable & movable >> 4) << 1;
    right_special = special;
    right_colour = colour;
    right_movable = movable;
  }
  return swaps;
}

}  // namespace tileproof
