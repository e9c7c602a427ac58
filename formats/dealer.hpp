#pragma once

#include "formats/fields.hpp"
#include "model/level.hpp"
#include "model/range.hpp"

// What a layout says about being dealt.
namespace tileproof {

// "A,B,C,D", or a list of the four numbers.
DealSeed as_deal_seed(const Tree& value);

// A `dealer`: its window, which is 0 for the uniform shuffle.
Range read_dealer(const Tree& value);

// The `deck`, `dealer` and `deal_seeds` of a level of a game won by clearing, whose board is read.
void read_dealing(const Fields& fields, Level& level);
void write_dealing(const Level& layout, Tree& tree);

}  // namespace tileproof
