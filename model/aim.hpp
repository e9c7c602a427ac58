#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "model/curve.hpp"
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
  [[nodiscard]] double middle() const { return (low + high) / 2; }

  // A value of the measure, from 0 for the hardest to 1 for the easiest.
  [[nodiscard]] double ease_of(double value) const { return rises_with_ease() ? value : 1 - value / scale(); }

  // How much easier than the middle of the band a value is, on that scale. It is negative if it is harder.
  [[nodiscard]] double excess_ease(double value) const { return ease_of(value) - ease_of(middle()); }

  // The middle half of the band, where a level must seem to lie if fresh games are to find it in the band. At
  // an end of the scale the edge is as good as the middle, so there it goes on to that end.
  [[nodiscard]] Target core() const;

  // With a band that reaches at least this share of the scale to either side of its middle.
  [[nodiscard]] Target widened(double reach) const;

  [[nodiscard]] Estimate measured_in(const Difficulty& difficulty) const;

  [[nodiscard]] bool depends_on_conditions() const {
    return measure == Measure::pass_rate || !is_measured_under({});
  }

  // Whether games under these conditions give the measure.
  [[nodiscard]] bool is_measured_under(const Conditions& conditions) const;

  // The conditions without those that the measure leaves out.
  [[nodiscard]] Conditions as_far_as_measured(Conditions conditions) const;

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
  Target band;  // its bounds count only if the curve has no points
  Curve curve;
  double tolerance = 0;

  [[nodiscard]] Target at(int level) const;
};

}  // namespace tileproof
