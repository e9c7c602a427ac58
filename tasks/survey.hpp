#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "tasks/levels.hpp"

namespace tileproof {

struct SurveyRequest {
  std::vector<std::string> paths;
  int deals = 0;
  std::uint64_t seed = 1;
  std::string seeds;  // a file for the deal seeds that are good for every layout, if one is wanted
  double at_least = 0;
  Reading reading;
  SearchOptions search;
};

// Deals each layout many times by seed, and decides the deals. Only bad files go to the listener as results.
Status survey(const SurveyRequest& request, const std::function<void(const Survey&)>& report,
              const Listener& listener);

}  // namespace tileproof
