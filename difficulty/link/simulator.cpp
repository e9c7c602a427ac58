// A link player's work is finding the next pair. So a simulated one looks at pairs of a kind at random until
// it meets one that is open and notices that. The number of looks is its time, and the measure of its effort.
// These players leave the level's reshuffles and clock aside. The crowd, in crowd_player.hpp, plays by them.
#include "difficulty/link/simulator.hpp"

#include <algorithm>
#include <numeric>

#include "difficulty/link/crowd_player.hpp"
#include "difficulty/link/effort.hpp"
#include "rules/link/position.hpp"

namespace tileproof {
namespace {

constexpr double seconds_per_look = 0.1;
constexpr double seconds_per_move = 1;
constexpr double seconds_per_slip = 2;
constexpr double slip_chance = 0.05;  // of the casual player trying a pair that does not link, on each move
constexpr int second_thoughts = 3;    // how many doubtful moves the planner passes over

template <class Line>
class LinkSimulator final : public DealSimulator {
 public:
  explicit LinkSimulator(const LinkBoard& board)
      : start_(board), state_(start_), crowd_(start_, board.rules), place_(start_.size()) {
    for (int kind = 0; kind < start_.kinds(); ++kind)
      most_copies_ = std::max(most_copies_, start_.tiles_of(kind).size());
  }

  [[nodiscard]] std::vector<Weighted> players() const override {
    return {{Player::random, 0.2}, {Player::casual, 0.6}, {Player::planner, 0.2}};
  }

  [[nodiscard]] Dial crowd_dial() const override { return Dial::seconds; }
  [[nodiscard]] int default_plays() const override { return plays_for_tiles(start_.size()); }

  Playout play(Player player, const Boosters& boosters, Random& random, Trace* trace) override {
    restart();
    Playout game;
    double searching = 0;
    while (state_.left() > 0) {
      looks_ = 0;
      const std::optional<TilePair> move = player == Player::planner ? plan(random) : find(player, random);
      if (!move && game.boosters_used == boosters.shuffle) break;
      const double seconds = looks_ * seconds_per_look;
      searching += seconds;
      if (move) {
        if (trace != nullptr) trace->note(state_.size() - state_.left(), state_.size(), effort_of(seconds));
        if (player == Player::casual && random.chance(slip_chance)) game.seconds += seconds_per_slip;
        remove(*move);
      } else {
        ++game.boosters_used;
        for (std::size_t i = alive_.size(); i > 1; --i)
          state_.swap_kinds(alive_[i - 1], alive_[random.below(i)]);
      }
    }
    if (trace != nullptr) {
      for (const int tile : alive_) ++trace->in_play_at_loss[tile];
    }
    const auto moves = static_cast<double>(moves_.size());
    game.won = state_.left() == 0;
    game.progress = game.won ? 1 : 2 * moves / state_.size();
    game.effort = effort_of(searching / std::max(1.0, moves));
    game.seconds += searching + moves * seconds_per_move;
    return game;
  }

  Playout attempt(Member member, Random& random, Moves* moves) override {
    const Playout game = crowd_.play(member.skill, random);
    if (moves != nullptr) *moves = moves_of(start_, crowd_.moves());
    return game;
  }

  void swap(Swap tiles) override { start_.swap_kinds(tiles.first, tiles.second); }

  std::optional<Swap> suggest_swap(Player player, bool easier, Random& random) override {
    const int any = random.below(start_.size());
    if (easier) return put_twin_beside(any, random);
    play(player, {}, random, nullptr);
    return break_early_pair(moves_, any, random);
  }

  std::optional<Swap> suggest_swap_for_crowd(Member member, bool easier, Random& random) override {
    const int any = random.below(start_.size());
    if (easier) return put_twin_beside(any, random);
    crowd_.play(member.skill, random);
    return break_early_pair(crowd_.moves(), any, random);
  }

 private:
  static std::optional<Swap> break_early_pair(const std::vector<TilePair>& moves, int any, Random& random) {
    if (moves.empty()) return std::nullopt;
    const TilePair move = moves[random.below(1 + random.below(moves.size()))];
    return Swap{random.chance(0.5) ? move.a : move.b, any};
  }

  std::optional<Swap> put_twin_beside(int any, Random& random) const {
    std::vector<int> neighbours;
    for (int tile = 0; tile < start_.size(); ++tile) {
      if (start_.distance(tile, any) == 1) neighbours.push_back(tile);
    }
    if (neighbours.empty()) return std::nullopt;
    const std::span<const int> twins = start_.tiles_of(start_.kind_of(any));
    return Swap{random.choice(neighbours), twins[random.below(twins.size())]};
  }

  void restart() {
    state_ = start_;
    alive_.resize(state_.size());
    std::iota(alive_.begin(), alive_.end(), 0);
    place_ = alive_;
    moves_.clear();
    pairs_ = 0;
    for (int kind = 0; kind < state_.kinds(); ++kind) {
      const auto copies = std::ssize(state_.tiles_of(kind));
      pairs_ += copies * (copies - 1) / 2;
    }
  }

  void remove(TilePair move) {
    pairs_ -= 2 * std::ssize(state_.tiles_of(state_.kind_of(move.a))) - 3;
    state_.remove(move);
    moves_.push_back(move);
    for (const int tile : {move.a, move.b}) {
      alive_[place_[tile]] = alive_.back();
      place_[alive_.back()] = place_[tile];
      alive_.pop_back();
    }
  }

  // Long and bent paths are easily missed. `random` misses none, so it likes all moves alike.
  bool notices(Player player, TilePair pair, Random& random) const {
    if (player == Player::random) return true;
    int turns = 0;
    const Square a = state_.square_of(pair.a);
    while (turns < std::min(3, state_.turns()) &&
           !state_.occupancy().links(a, state_.square_of(pair.b), turns))
      ++turns;
    const double hidden = 0.06 * (state_.distance(pair.a, pair.b) - 1) + 0.4 * turns;
    return random.unit() * (1 + (player == Player::planner ? hidden / 2 : hidden)) < 1;
  }

  // Every pair of a kind is as likely as any other to be looked at.
  std::optional<TilePair> find(Player player, Random& random) {
    const double give_up = looks_ + std::min(2.0 * static_cast<double>(pairs_), 4.0 * state_.left());
    while (looks_ < give_up) {
      const int tile = random.choice(alive_);
      const std::span<const int> twins = state_.tiles_of(state_.kind_of(tile));
      const std::size_t which = random.below(most_copies_);
      if (which >= twins.size() || twins[which] == tile) continue;
      ++looks_;
      const TilePair pair = TilePair::of(tile, twins[which]);
      if (state_.links(pair.a, pair.b) && notices(player, pair, random)) return pair;
    }
    // At a loss, the player goes through all the pairs.
    std::optional<TilePair> chosen;
    std::size_t open = 0;
    for (int kind = 0; kind < state_.kinds(); ++kind) {
      state_.offer_moves(kind, [&](TilePair pair) {
        if (random.below(++open) == 0) chosen = pair;
        return false;
      });
    }
    looks_ += static_cast<double>(pairs_) / static_cast<double>(open + 1);
    return chosen;
  }

  // 0 for a move that dead-locks at once; 2 if it leaves the kind cleared, clearable or with plenty of
  // partners.
  int merit_of(TilePair move) {
    const int kind = state_.kind_of(move.a);
    state_.remove(move);
    int merit = 0;
    if (state_.left() == 0 || state_.find_move())
      merit = state_.tiles_of(kind).size() != 2 || state_.find_move(kind) ? 2 : 1;
    state_.restore(move);
    return merit;
  }

  std::optional<TilePair> plan(Random& random) {
    std::optional<TilePair> best;
    int most = -1;
    for (int thought = 0; thought <= second_thoughts && most < 2; ++thought) {
      const std::optional<TilePair> move = find(Player::planner, random);
      if (!move) break;
      if (const int merit = merit_of(*move); merit > most) {
        most = merit;
        best = move;
      }
    }
    return best;
  }

  LinkState<Line> start_;
  LinkState<Line> state_;
  LinkCrowdPlayer<Line> crowd_;
  std::size_t most_copies_ = 0;
  std::vector<int> alive_;
  std::vector<int> place_;  // of each tile in `alive_`
  std::vector<TilePair> moves_;
  std::int64_t pairs_ = 0;  // of a kind, among the tiles left
  double looks_ = 0;
};

}  // namespace

std::unique_ptr<DealSimulator> simulator_for(const LinkBoard& board) {
  return with_line_type(board, [&]<class Line>(Line) -> std::unique_ptr<DealSimulator> {
    return std::make_unique<LinkSimulator<Line>>(board);
  });
}

}  // namespace tileproof
