#pragma once

#include <algorithm>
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
  double progress = 0;  // the share of the tiles cleared, or of the goal
  double effort = 0;    // from 0 to 1: how hard moves were to find, or how narrow the win was
  double seconds = 0;   // 0 in a game that does not model time
  int boosters_used = 0;
  bool dead_locked = false;  // in a game with a dial
  int mark = -1;             // the dial's hardest setting at which this game is won, or -1 for none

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

  // One attempt, with no boosters, by a member of the crowd, whose other habits are drawn afresh. Unless
  // `moves` is null, it is set to the game's moves, and a level with a seed is played with its own, so that
  // they replay.
  virtual Playout attempt(Member member, Random& random, Moves* moves) = 0;

  [[nodiscard]] virtual Dial dial() const { return Dial::none; }
  // The one that the marks of the crowd's attempts are on.
  [[nodiscard]] virtual Dial crowd_dial() const { return dial(); }

  // Where the pass rates end, for a dial that simulated games do not bound by themselves.
  [[nodiscard]] virtual int dial_end() const { return 0; }
  // As many as take about a second.
  [[nodiscard]] virtual int default_plays() const = 0;
};

// For a game whose levels are tuned by changing the deal.
class DealSimulator : public Simulator {
 public:
  // Exchanges the kinds of two tiles.
  virtual void swap(Swap tiles) = 0;

  // A swap that is likelier than a blind one to make the level easier for the player, or harder.
  virtual std::optional<Swap> suggest_swap(Player player, bool easier, Random& random) = 0;
  // The same for members of the crowd, at the cost of a few games.
  virtual std::optional<Swap> suggest_swap_for_crowd(Member member, bool easier, Random& random) = 0;
};

std::unique_ptr<Simulator> make_simulator(const Board& board);
std::unique_ptr<DealSimulator> make_deal_simulator(const Board& board);

// A game's cost grows with its length, and on a link board so does each move's.
inline int plays_for_tiles(int tiles) {
  return static_cast<int>(std::clamp(250e6 / (1.0 * tiles * tiles + 1), 8.0, 1000.0));
}

// The players of a game that has a greedy one.
std::vector<Weighted> all_four_players();

// By the weights of the score.
Player draw_player(const std::vector<Weighted>& players, Random& random);

// Who makes the next move for a member of a crowd that blends the players: `random` at skill 0, `casual` at a
// third, `greedy` at two thirds and `planner` at 1, and in between one of the two nearest.
Player draw_player_of_skill(double skill, Random& random);

// One of the best moves that are offered to it, each as likely as the others.
template <class Move>
class BestMove {
 public:
  void offer(const Move& move, int worth, Random& random) {
    if (ties_ == 0 || worth > worth_) ties_ = 0;
    if (ties_ > 0 && worth < worth_) return;
    worth_ = worth;
    if (random.below(++ties_) == 0) move_ = move;
  }

  [[nodiscard]] const Move& move() const { return move_; }

 private:
  Move move_{};
  int worth_ = 0;
  std::size_t ties_ = 0;
};

}  // namespace tileproof
