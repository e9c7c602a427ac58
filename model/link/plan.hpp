#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "model/design.hpp"
#include "model/link/board.hpp"
#include "model/range.hpp"

namespace tileproof {

struct LinkPlan {
  static constexpr std::array<BlockerSort, 3> blocker_sorts{{{"ice"}, {"stones"}, {"zones"}}};

  LinkBoard rules;

  // Of the boards to design, if the chapter fixes no layouts.
  Range width;
  Range height;
  std::vector<Outline> outlines;

  // The spec's `time_limit` is a number, which may be 0 for none; or `auto`; or left out.
  enum class Clock : std::uint8_t { given, chosen, unsaid };
  Clock clock = Clock::unsaid;
  Place clock_place;
};

}  // namespace tileproof
