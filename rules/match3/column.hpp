#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "model/limits.hpp"

// Bitboards with four bits a cell. A word is one column, lowest cell first, so that one comparison of two
// words compares all their cells, whatever the number of kinds. A mask is such a word with 0 or 1 in each
// cell.
namespace tileproof::nibbles {

using Column = std::uint64_t;
using Plane = std::array<Column, limits::match3_side>;

constexpr Column all = 0x1111111111111111;
constexpr int cell_bits = 4;

// For each cell, what lies so many cells above or below it.
constexpr Column above(Column values, int cells = 1) { return values >> (cell_bits * cells); }
constexpr Column below(Column values, int cells = 1) { return values << (cell_bits * cells); }

constexpr Column nonzero(Column values) {
  values |= values >> 2;
  return (values | values >> 1) & all;
}

constexpr Column zero(Column values) { return nonzero(values) ^ all; }

// Where both hold the same value, other than 0.
constexpr Column same(Column a, Column b) { return zero(a ^ b) & nonzero(a); }
constexpr Column holding(Column values, int value) { return zero(values ^ all * value); }
constexpr Column without(Column values, Column mask) { return values & ~(mask * 15); }
constexpr Column lowest(Column mask) { return mask & -mask; }

// `cell` is a mask of one cell.
constexpr int value_at(Column values, Column cell) {
  return static_cast<int>(values >> std::countr_zero(cell) & 15);
}
constexpr void set_value(Column& values, Column cell, int value) {
  values = without(values, cell) | cell * value;
}

}  // namespace tileproof::nibbles
