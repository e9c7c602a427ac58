#pragma once

#include <cstdint>

#include "model/aim.hpp"
#include "model/result.hpp"

namespace tileproof {

struct Tuning {
  Repair
      change;  // as for a repair: `solvable` with the new board and its solution, or else why there is none
  PassRate before;
  PassRate after;
};

// The band that a tuned level's pass rate lies in: 3 points to either side.
Target band_round(double pass_rate);

// A solvable board with about that pass rate. It turns the board's dial if it has one, and else swaps as few
// kinds as it can. The crowd must be that of the level. The time limit in `options` ends the search, and what
// was found by then is still measured.
Tuning tune(const Board& board, double pass_rate, const Conditions& conditions, std::uint64_t seed,
            const SearchOptions& options);

}  // namespace tileproof
