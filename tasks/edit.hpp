#pragma once

#include <optional>
#include <string>

#include "tasks/grade.hpp"
#include "tasks/levels.hpp"

// The two commands that write a changed copy of a level.
namespace tileproof {

struct EditRequest {
  std::string level;
  std::string out;
  bool force = false;
  Reading reading;
  SearchOptions search;
  Grading grading;
};

struct Edited {
  Board before;
  Repair change;
  Difficulty difficulty;             // of the new board, if there is one
  std::optional<PassRate> old_rate;  // if it was tuned
  std::string shortfall;             // how the new board misses its band, if it does
};

// Gives the level the new board and its solution, and drops the old board's difficulty.
void adopt(const Repair& change, Level& level);

// The level changes only if the verdict is `solvable`.
Edited tune_level(Level& level, double pass_rate, Grading grading, const SearchOptions& search);

Edited repair_file(const EditRequest& request, const Listener& listener);
Edited tune_file(const EditRequest& request, double pass_rate, const Listener& listener);

}  // namespace tileproof
