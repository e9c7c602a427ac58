#pragma once

#include "solver/beam.hpp"
#include "solver/depth_first.hpp"
#include "solver/rounds.hpp"

namespace tileproof {

// The plan for a game that is searched in one direction: ever wider beams take turns with the depth-first
// search. Both start from the same position. No game has more than `steps` steps, and a scout's position
// takes about `bytes` of memory. `decide` words a finding that has a verdict.
template <Scoutable Scout, Puzzle Prover, class Decide>
Decision scout_and_prove(const Scout& scout, const Prover& prover, std::size_t steps, std::size_t bytes,
                         Meter& meter, const Decide& decide) {
  const SearchOptions& options = meter.options();
  const bool scouting = options.engine == Engine::automatic;
  const auto decision_of = [&](const auto& finding) {
    return finding.verdict == Verdict::unknown ? Decision{} : decide(finding);
  };
  std::vector<Strategy> strategies;
  const std::size_t widest =
      std::max<std::size_t>(1, Beam<Scout>::widest(options.memory_bytes / 2, steps) * sizeof(Scout) / bytes);
  std::size_t last_width = 0;
  if (scouting) {
    strategies.emplace_back([&](std::int64_t effort) {
      const std::size_t width = std::min(widest, static_cast<std::size_t>(effort) / (steps + 1));
      if (width == last_width) return Decision{};
      last_width = width;
      return decision_of(Beam<Scout>::search(scout, width, meter));
    });
  }
  DepthFirst<Prover> search(prover, options.memory_bytes / (scouting ? 2 : 1));
  strategies.emplace_back(
      [&](std::int64_t effort) { return decision_of(search.run(effort, options.jobs, meter)); });
  return run_rounds(strategies, static_cast<std::int64_t>(steps) + 1, meter);
}

// For the most that any thread of a search has seen.
inline void raise_to(std::atomic<int>& most, int value) {
  int known = most.load(std::memory_order_relaxed);
  while (known < value) {
    if (most.compare_exchange_weak(known, value)) return;
  }
}

}  // namespace tileproof
