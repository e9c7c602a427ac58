#pragma once

#include <cstdint>
#include <optional>

#include "gen/maker.hpp"
#include "model/random.hpp"
#include "model/verdict.hpp"

namespace tileproof {

// Each has random numbers of its own, so that a change in one leaves the others as they were.
enum class Purpose : std::uint8_t { layout, deal, tuning, rating, timing, stretch, gauging, sampling, seeds };

// What is asked of one level.
struct Commission {
  Commission(const Spec& of_spec, Ticket for_ticket, Watch with_watch);

  const Spec& spec;
  Ticket ticket;
  Watch watch;
  Chapter chapter;        // as at this level
  Conditions conditions;  // with the crowd that reaches it
  std::optional<Target> target;
  bool sets_clock = false;  // the level gets the time limit that gives it its pass rate

  [[nodiscard]] Random stream(int attempt, Purpose purpose) const;

  // For proving one candidate.
  [[nodiscard]] SearchOptions budget() const;
};

}  // namespace tileproof
