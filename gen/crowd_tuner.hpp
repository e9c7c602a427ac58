#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "difficulty/simulator.hpp"
#include "difficulty/statistics.hpp"
#include "model/aim.hpp"
#include "model/watch.hpp"

namespace tileproof {

// Edits a deal towards a pass rate with few swaps of kinds, so the layout and the deck stay as they are.
//
// Each swap is the winner of a race among many, by successive halving: every round drops the half that seem
// furthest from the target, and gives the others twice the games. Those games flatter the winner, so it is
// measured afresh before it is kept, and whoever accepts the level must measure it again.
class CrowdTuner {
 public:
  // `movable` lists the tiles whose kinds may change, in ascending order. The crowd must be that of the
  // level.
  CrowdTuner(const Board& board, std::vector<int> movable, const Target& target, const Conditions& conditions,
             Random& random, Watch watch = {});

  // Goes on until the deal seems to be near the middle of the band, or `plays` games are spent, which it
  // counts down, or it stops getting nearer, or `may_go_on` refuses. Says whether it got there.
  bool run(std::int64_t& plays, const std::function<bool()>& may_go_on = [] { return true; });

  // How far the deal seems from the middle of the band, after a quick look. Lower is better.
  double appraise(std::int64_t& plays);

  // How many swaps enter each race. More take longer, and find swaps that go further.
  void set_entrants(int entrants) { entrants_ = entrants; }

  [[nodiscard]] const std::vector<std::string>& kinds() const { return kinds_; }

 private:
  struct Sample {
    Mean won;
    Mean progress;
  };

  struct Entrant {
    Swap swap;
    Sample sample;
  };

  // Plays on to so many games. With one `seed`, all deals meet the same players.
  void measure(Sample& sample, int total, std::uint64_t seed, std::int64_t& plays);

  [[nodiscard]] double distance(const Sample& sample) const;
  bool has_arrived(std::int64_t& plays);
  std::vector<Entrant> gather_entrants(std::int64_t& plays);
  std::optional<Swap> race(std::int64_t& plays);
  void try_swap(Swap swap, std::int64_t& plays);

  std::unique_ptr<DealSimulator> simulator_;
  std::vector<std::string> kinds_;
  std::vector<int> movable_;
  Conditions conditions_;
  Random& random_;
  Watch watch_;
  double middle_;
  double reach_;  // from the middle to either end of the band
  int entrants_ = 32;
  Sample now_;
};

}  // namespace tileproof
