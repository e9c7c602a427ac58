// Players see the table, the tile in hand and how many are to come. With several, each plays for itself. No
// choice depends on the goal's score, so one set of games gives the pass rate at every score.
#include "difficulty/edge/simulator.hpp"

#include "rules/edge/outlook.hpp"
#include "rules/edge/state.hpp"

namespace tileproof {
namespace {

constexpr double chance_to_see_a_place = 0.3;  // for the casual player

class EdgeSimulator final : public Simulator {
 public:
  explicit EdgeSimulator(const EdgeBoard& board) : setup_(board), state_(setup_), start_(state_.mark()) {}

  [[nodiscard]] std::vector<Weighted> players() const override { return all_four_players(); }

  [[nodiscard]] Dial dial() const override { return Dial::score; }
  [[nodiscard]] int default_plays() const override {
    return std::clamp(300'000 / (1 + size() * size()), 8, 1000);
  }

  Playout play(Player player, const Boosters& /*boosters*/, Random& random, Trace* trace) override {
    return play_game([&] { return player; }, random, trace, nullptr);
  }

  Playout attempt(Member member, Random& random, Moves* moves) override {
    if (moves != nullptr) moves->clear();
    return play_game([&] { return draw_player_of_skill(member.skill, random); }, random, nullptr, moves);
  }

 private:
  template <class NextPlayer>
  Playout play_game(const NextPlayer& next_player, Random& random, Trace* trace, Moves* record) {
    state_.rewind(start_);
    while (state_.tiles_left() > 0) {
      const int places = state_.count_placements();
      if (places == 0) break;
      if (trace != nullptr) trace->note(state_.drawn(), size(), 1.0 / places);
      const Player player = next_player();
      if (player == Player::random) {
        play_at_random(places, random, record);
      } else {
        try_move(choose(player, random), record);
      }
    }
    if (trace != nullptr && state_.tiles_left() > 0) ++trace->in_play_at_loss[state_.drawn()];
    return outcome();
  }

  [[nodiscard]] int size() const { return static_cast<int>(setup_.deck.size()); }

  // Returns false if the move's spot is taken.
  bool try_move(EdgeMove move, Moves* record) {
    if (record == nullptr) return state_.play(move);
    std::string text = state_.text(move);
    if (!state_.play(move)) return false;
    record->push_back(std::move(text));
    return true;
  }

  // Drawing again whenever the spot is taken leaves all legal moves equally likely.
  void play_at_random(int places, Random& random, Moves* record) {
    const int spots = state_.table().counts().supply[state_.player()] > 0 ? state_.segments_in_hand() : 0;
    for (EdgeMove move;;) {
      move = state_.placement(random.below(places));
      move.segment = static_cast<std::int8_t>(random.between(-1, spots - 1));
      if (try_move(move, record)) return;
    }
  }

  [[nodiscard]] int worth_now(int mover) const {
    const EdgeTable::Counts& counts = state_.table().counts();
    const int open_ends = setup_.board.goal.closed ? counts.open_city_ends + counts.open_road_ends : 0;
    return 2 * state_.table().final_scores()[mover] - 8 * open_ends + (counts.supply[mover] > 0 ? 1 : 0);
  }

  EdgeMove choose(Player player, Random& random) {
    placements_.clear();
    state_.for_each_placement(EdgeState::all_turns, [&](EdgeMove move) { placements_.push_back(move); });
    const int mover = state_.player();
    const int to_come = state_.tiles_left() - 1;
    const int surely_seen = random.below(placements_.size());
    BestMove<EdgeMove> best;
    for (int i = 0; i < std::ssize(placements_); ++i) {
      const bool repeats = (state_.hand().distinct_turns >> placements_[i].turns & 1) == 0;
      if (i != surely_seen &&
          (repeats || (player == Player::casual && !random.chance(chance_to_see_a_place))))
        continue;
      state_.try_placement(placements_[i], true, [&](EdgeMove move) {
        best.offer(move,
                   player == Player::planner && to_come > 0 ? outlook(state_.table(), mover, to_come)
                                                            : worth_now(mover),
                   random);
      });
    }
    return best.move();
  }

  [[nodiscard]] Playout outcome() const {
    const EdgeGoal& goal = setup_.board.goal;
    const EdgeTable::Counts& counts = state_.table().counts();
    const int score = state_.table().final_scores()[0];
    const int open_ends = goal.closed ? counts.open_city_ends + counts.open_road_ends : 0;
    const double needed = goal.score / std::max(1.0, 1.0 * score);  // as a share of what was scored
    Playout game{.won = state_.won(), .dead_locked = state_.tiles_left() > 0};
    game.progress = state_.drawn() / (size() * std::max(1.0, needed) * (1 + open_ends / 4.0));
    game.effort = 0.5 * std::min(1.0, needed);
    if (!game.dead_locked && open_ends == 0) game.mark = score;
    return game;
  }

  EdgeSetup setup_;
  EdgeState state_;
  EdgeState::Mark start_;
  std::vector<EdgeMove> placements_;
};

}  // namespace

std::unique_ptr<Simulator> simulator_for(const EdgeBoard& board) {
  return std::make_unique<EdgeSimulator>(board);
}

}  // namespace tileproof
