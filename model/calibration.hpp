#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/crowd.hpp"
#include "model/error.hpp"

namespace tileproof {

// One line of a game's own results.
struct TelemetryRow {
  std::string level;
  std::int64_t attempts = 0;
  std::int64_t wins = 0;
  Place place;  // of the level's name
};

// How people did on a level, beside how simulated players do.
struct Observation {
  std::string name;
  std::string file;
  std::int64_t attempts = 0;  // at least one
  std::int64_t wins = 0;
  std::vector<BySkill> by_style;  // for each style that the game has, the share of games that each skill wins
  bool won_though_dead = false;

  [[nodiscard]] double rate() const { return static_cast<double>(wins) / static_cast<double>(attempts); }
};

// How people find a level, against its prediction.
enum class Surprise : std::uint8_t { none, harder, easier };

struct Prediction {
  Observation level;
  double before = 0;  // by the crowd that is not calibrated
  double after = 0;   // by a crowd that was fitted without this level
  Surprise surprise = Surprise::none;
};

// Where people lie against all that a mix of the crowd's skills can do.
enum class Reach : std::uint8_t { within, weaker, stronger };

// Errors are mean differences of pass rates, on levels held out of the fit.
struct Calibration {
  Crowd crowd;
  std::vector<Prediction> predictions;  // in the order of the levels' numbers
  double error_before = 0;
  double error_after = 0;
  bool drift_was_tried = false;  // it takes enough levels with numbers
  Reach reach = Reach::within;
};

}  // namespace tileproof
