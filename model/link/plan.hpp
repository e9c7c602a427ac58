#pragma once

#include <cstdint>

#include "model/link/board.hpp"

namespace tileproof {

// Link has no design: a spec always fixes its layouts.
struct LinkPlan {
  LinkBoard rules;
  // The spec's `time_limit` is a number, which may be 0 for none; or `auto`; or left out.
  enum class Clock : std::uint8_t { given, chosen, unsaid };
  Clock clock = Clock::unsaid;
  Place clock_place;
};

}  // namespace tileproof
