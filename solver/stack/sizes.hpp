#pragma once

#include <cstddef>

#include "model/limits.hpp"
#include "rules/stack/course.hpp"

namespace tileproof {

// Calls `work.operator()<Words, Kinds>()` with the smallest size of position that the course fits.
template <class Work>
auto with_position_size(const Course& course, const Work& work) {
  const auto fits = [&](std::size_t words, std::size_t kinds) {
    return course.tiles.size() <= 64 * words && course.first_phase.size() <= kinds;
  };
  if (fits(4, 32)) return work.template operator()<4, 32>();
  if (fits(6, 64)) return work.template operator()<6, 64>();
  if (fits(16, 256)) return work.template operator()<16, 256>();
  return work.template operator()<limits::stack_tiles / 64, limits::stack_tiles / 2>();
}

}  // namespace tileproof
