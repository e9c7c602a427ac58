#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "model/difficulty.hpp"

namespace tileproof {

enum class Measure : std::uint8_t { win_rate, timed_win_rate, boosted_win_rate, score, pass_rate };

constexpr std::array<std::string_view, 5> measure_names{"win_rate", "timed_win_rate", "boosted_win_rate",
                                                        "score", "pass_rate"};

// The difficulty asked of one level.
struct Target {
  Measure measure = Measure::win_rate;
  Player player = Player::greedy;  // if the measure is one player's
  double low = 0;
  double high = 0;

  // The largest value that the measure can have.
  [[nodiscard]] double scale() const { return measure == Measure::score ? 100 : 1; }
  [[nodiscard]] bool is_of_a_player() const {
    return measure != Measure::score && measure != Measure::pass_rate;
  }
  [[nodiscard]] bool rises_with_ease() const { return measure != Measure::score; }

  [[nodiscard]] Estimate measured_in(const Difficulty& difficulty) const;

  [[nodiscard]] bool depends_on_conditions() const {
    return measure == Measure::pass_rate || !is_measured_under({});
  }

  // Whether games under these conditions give the measure.
  [[nodiscard]] bool is_measured_under(const Conditions& conditions) const;

  // How far a value lies outside the band.
  [[nodiscard]] double miss(double value) const;

  // Noise cannot explain it: the whole interval lies outside the band.
  [[nodiscard]] bool plainly_misses(Estimate measured) const {
    return measured.high < low || measured.low > high;
  }

  // "greedy win rate 62%, where 40% to 50% is asked for".
  [[nodiscard]] std::string describe(double value) const;
};

// The difficulty asked of every level: a fixed band, or a curve over level numbers.
struct Aim {
  struct Point {
    int level = 1;
    double value = 0;
  };
  // Levels `from`, `from + every` and so on are harder by `by`, or easier if that is negative.
  struct Beat {
    int every = 0;
    int from = 0;
    double by = 0;
  };

  Target band;               // its bounds count only if there is no curve
  std::vector<Point> curve;  // joined by straight ramps, and flat beyond its ends
  std::vector<Beat> beats;
  double tolerance = 0;

  [[nodiscard]] Target at(int level) const;
};

}  // namespace tileproof
