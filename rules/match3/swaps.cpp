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

// Two masks as one column of swaps.
constexpr Column marked(Column sideways, Column upwards) { return sideways | upwards << 1; }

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
    const Twins own{.up1 = equal(above(right)),
                    .down1 = equal(below(right)),
                    .up2 = equal(above(far_right)),
                    .down2 = equal(below(far_right)),
                    .level2 = equal(far_right),
                    .level3 = equal(kinds_at(col + 3))};
    const Column knight_up = equal(above(right, 2));
    const Column knight_down = equal(below(right, 2));
    const Column two_up = equal(above(here, 2));
    const Column three_up = equal(above(here, 3));

    // A swap is marked at its left or lower cell. The tile X moves to the *, where it makes a run across its
    // way with two neighbours among a, b, c and d, or along its way with e and f.
    //
    //    goes right    comes left     goes up     comes down
    //      d               d             f
    //      c               c             e             X
    //    X * e f       f e * X       a b * c d     a b * c d
    //      b               b             X             e
    //      a               a                           f
    const Column right_across = three(knight_down, own.down1, own.up1, knight_up);
    const Column right_along = own.level2 & own.level3;
    const Column left_across =
        three(below(knight_up, 2), below(own.up1), above(own.down1), above(knight_down, 2));
    const Column left_along = left.level2 & far_left.level3;
    const Column up_across = three(above(far_left.down2), above(left.down1), own.up1, own.up2);
    const Column up_along = two_up & three_up;
    const Column down_across = three(far_left.up2, left.up1, above(own.down1), above(own.down2));
    const Column down_along = below(two_up) & below(three_up, 2);

    const Column kinded = nonzero(here);
    const Column sideways = kinded & nonzero(right) & (right_across | right_along | left_across | left_along);
    const Column upwards = kinded & above(kinded) & (up_across | up_along | down_across | down_along);
    swaps[col] = marked(sideways, upwards);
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
    const Column sideways = (special & right_special) | colour | right_colour;
    const Column upwards = (special & above(special)) | colour | above(colour);
    swaps[col] |= marked(sideways, upwards);
    swaps[col] &= marked(movable & right_movable, movable & above(movable));
    right_special = special;
    right_colour = colour;
    right_movable = movable;
  }
  return swaps;
}

}  // namespace tileproof
