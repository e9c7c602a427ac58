#pragma once

#include <map>
#include <string>

#include "gen/commission.hpp"
#include "gen/gauge.hpp"

namespace tileproof {

// Draws layouts and decks within what a chapter leaves open, and learns where its target lies.
//
// One dial moves all the open numbers together, from the least to the most, since more kinds, tiles and
// layers all make a level harder. After each layout the dial is turned against that layout's error, by less
// each time (the Robbins-Monro method). Each number strays a little from the dial, which fills the gaps
// between whole numbers of kinds, and varies the levels.
class BoardSearch {
 public:
  explicit BoardSearch(const Commission& commission);

  Level next();

  // What the target measures over fair deals of the last layout, as `Gauge::look` gives it.
  struct Look {
    double value = 0;
    bool is_repeat = false;  // the same layout and deck came before
  };
  Look look_at(const Level& layout, Gauge& gauge, const Target& band, int most_games);

  // The last layout was too hard in some other way, such as having too many dead deals.
  void ease_off();

 private:
  const Commission& commission_;
  Random random_;
  double dial_;
  int drawn_ = 0;
  int lessons_ = 0;
  bool is_exploring_ = false;
  std::map<std::string, double> seen_;
};

}  // namespace tileproof
