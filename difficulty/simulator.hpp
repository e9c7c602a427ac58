#pragma once

#include <array>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "model/difficulty.hpp"
#include "model/level.hpp"
#include "model/random.hpp"

namespace tileproof {

// One simulated game.
struct Playout {
  bool won = false;
  double progress = 0;  // the share of the tiles cleared
  double effort = 0;    // from 0 to 1: how hard moves were to find
  double seconds = 0;   // 0 in a game that does not model time
  int boosters_used = 0;

  // From 0 to 1: how gently the level treated the player. The score is made of this.
  [[nodiscard]] double ease() const { return ((won ? 1 : 0) + progress) / 2 * (1 - effort); }
  [[nodiscard]] bool won_within(double limit) const { return won && (limit == 0 || seconds <= limit); }
};

// What happened along the way, summed over games.
struct Trace {
  std::array<double, stages> pressure{};
  std::array<int, stages> moves{};
  std::vector<int> in_play_at_loss;  // for each tile

  void note(int gone, int tiles, double pressure_now) {
    pressure[gone * stages / tiles] += pressure_now;
    ++moves[gone * stages / tiles];
  }
};

struct Weighted {
  Player player;
  double weight;  // in the score
};

using Swap = std::pair<int, int>;

// Plays whole games of one level as the simulated players would.
class Simulator {
 public:
  Simulator() = default;
  Simulator(const Simulator&) = delete;
  Simulator& operator=(const Simulator&) = delete;
  virtual ~Simulator() = default;

  // The game's players. Their weights add up to 1.
  [[nodiscard]] virtual std::vector<Weighted> players() const = 0;

  virtual Playout play(Player player, const Boosters& boosters, Random& random, Trace* trace) = 0;

  // Exchanges the kinds of two tiles.
  virtual void swap(Swap tiles) = 0;

  // A swap that is likelier than a blind one to make the level easier for the player, or harder.
  virtual std::optional<Swap> suggest_swap(Player player, bool easier, Random& random) = 0;
};

std::unique_ptr<Simulator> make_simulator(const Board& board);

}  // namespace tileproof
