#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tasks/grade.hpp"
#include "tasks/levels.hpp"

namespace tileproof {

struct VerifyRequest {
  std::vector<std::string> paths;
  std::string proofs;  // a folder for them, if they are wanted
  bool wants_pass_rate = false;
  std::optional<TrayBoosters> boosters;  // for a second verdict
  Grading grading;
  Reading reading;
  SearchOptions search;
};

Tally verify(const VerifyRequest& request, const Listener& listener);

// Searches, except that a level's own solution is taken if it replays and the engine is left to us.
void decide_level(LevelResult& result, const SearchOptions& search);

// Decides it, and adds whatever more its game can tell.
void judge_level(LevelResult& result, const SearchOptions& search, Detail detail);

}  // namespace tileproof
