#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "model/random.hpp"

// A board as a heap of marks, whose order means nothing. Boards of any game are compared in this form.
namespace tileproof {

// In tiles, with y growing downwards.
struct Point {
  double x = 0;
  double y = 0;
};

// A flip from left to right, and then quarter turns clockwise.
struct Reflection {
  bool flips = false;
  int turns = 0;

  [[nodiscard]] Point of(Point point) const {
    if (flips) point.x = -point.x;
    for (int turn = 0; turn < turns; ++turn) point = {-point.y, point.x};
    return point;
  }
};

constexpr std::array<Reflection, 8> all_reflections{
    {{false, 0}, {true, 0}, {false, 1}, {true, 1}, {false, 2}, {true, 2}, {false, 3}, {true, 3}}};

struct Mark {
  std::optional<Point> at;
  std::string kind;         // the one part that another level may have under another name
  std::uint64_t state = 0;  // a hash of all else that there is to it
};

inline std::uint64_t hash_of(std::initializer_list<std::uint64_t> numbers) { return Random(numbers).next(); }

inline std::uint64_t hash_of_text(std::string_view text) {
  std::uint64_t hash = 1;
  for (const char c : text) hash = hash_of({hash, static_cast<unsigned char>(c)});
  return hash;
}

// Every fraction of a tile that layouts use is a whole number of steps, so no rounding error can tip it.
inline std::uint64_t hash_of_point(Point point) {
  constexpr double steps_a_tile = 128 * 9 * 25 * 7;
  const auto steps = [](double length) {
    return static_cast<std::uint64_t>(std::llround(length * steps_a_tile));
  };
  return hash_of({steps(point.x), steps(point.y)});
}

}  // namespace tileproof
