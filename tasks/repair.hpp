#pragma once

#include <string>

#include "tasks/levels.hpp"

namespace tileproof {

struct RepairRequest {
  std::string level;
  std::string out;
  bool force = false;
  Reading reading;
  SearchOptions search;
};

struct Repaired {
  Board before;
  Repair repair;
  Difficulty difficulty;  // of the new board, if there is one
};

Repaired repair_file(const RepairRequest& request, const Listener& listener);

}  // namespace tileproof
