#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "model/calibration.hpp"
#include "tasks/levels.hpp"

namespace tileproof {

struct CalibrateRequest {
  std::string telemetry;
  std::vector<std::string> paths;
  std::string out;
  bool skips_unknown = false;  // rows that name no level, which are otherwise an error
  int plays = 0;               // at each skill; 0 leaves it to each level's size
  std::uint64_t seed = 1;
  double time_limit = 0;  // as in Conditions
  Reading reading{.has_other_sheet = true};
  SearchOptions search;
};

struct Calibrated {
  Calibration calibration;
  int unread_files = 0;  // the listener was told of each
};

// Fits a crowd to the telemetry, and writes it.
Calibrated calibrate(const CalibrateRequest& request, const Listener& listener);

}  // namespace tileproof
