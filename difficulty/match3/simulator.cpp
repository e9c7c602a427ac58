// No player's choice depends on the move limit. So a game that misses the limit is played on, and one set of
// games gives the pass rate at every limit.
#include "difficulty/match3/simulator.hpp"

#include <limits>
#include <span>

#include "rules/match3/state.hpp"

namespace tileproof {
namespace {

constexpr double chance_to_see_a_swap = 0.4;  // for the casual player
constexpr std::size_t swaps_to_follow_up = 3;

Match3Board with_more_moves(Match3Board board) {
  board.rules.moves += std::max(5, board.rules.moves);
  return board;
}

class Match3Simulator final : public Simulator {
 public:
  explicit Match3Simulator(const Match3Board& board)
      : limit_(board.rules.moves),
        uses_seed_(board.uses_seed()),
        setup_(with_more_moves(board)),
        start_(setup_, board.seed),
        tiles_(tile_cells(board)) {}

  [[nodiscard]] std::vector<Weighted> players() const override { return all_four_players(); }

  [[nodiscard]] Dial dial() const override { return Dial::moves; }
  [[nodiscard]] int dial_end() const override { return setup_.board.rules.moves; }
  [[nodiscard]] int default_plays() const override {
    return std::clamp(2'500'000 / (1 + limit_ * static_cast<int>(setup_.board.cells.size())), 8, 1000);
  }

  Playout play(Player player, const Boosters& /*boosters*/, Random& random, Trace* trace) override {
    return play_game([&] { return player; }, random, trace, nullptr);
  }

  Playout attempt(Member member, Random& random, Moves* moves) override {
    if (moves != nullptr) moves->clear();
    return play_game([&] { return draw_player_of_skill(member.skill, random); }, random, nullptr, moves);
  }

 private:
  // A recorded game must replay on the level as it stands. So it keeps the level's own seed, and `record`
  // gets only the moves within the limit.
  template <class NextPlayer>
  Playout play_game(const NextPlayer& next_player, Random& random, Trace* trace, Moves* record) {
    Match3State state = uses_seed_ && record == nullptr ? Match3State(setup_, random.next()) : start_;
    Playout game;
    int made = 0;
    int reshuffles = 0;  // before the last move
    for (;; ++made) {
      moves_.clear();
      const bool over = state.won() || state.is_endless() || state.moves_left() == 0;
      if (!over) state.for_each_move([&](Match3Move legal) { moves_.push_back(legal); });
      if (made < limit_) game.dead_locked = state.reshuffles() > 0 || (!over && moves_.empty());
      if (made == limit_ || (made < limit_ && moves_.empty())) take_stock(state, game, trace);
      if (moves_.empty()) break;
      if (trace != nullptr && made < limit_)
        trace->note(state.progress(), Match3State::whole_goal + 1, 1.0 / static_cast<double>(moves_.size()));
      reshuffles = state.reshuffles();
      const Match3Move move = choose(next_player(), state, random);
      if (record != nullptr && made < limit_) record->push_back(state.text(move));
      state.play(move);
    }
    // A reshuffle comes only if a move is left.
    if (state.won()) game.mark = made + (state.reshuffles() > reshuffles ? 1 : 0);
    game.won = game.mark >= 0 && game.mark <= limit_;
    game.effort = game.won ? 0.5 * game.mark / limit_ : 0.5;
    return game;
  }

  void take_stock(const Match3State& state, Playout& game, Trace* trace) const {
    game.progress = 1.0 * state.progress() / Match3State::whole_goal;
    for (std::size_t tile = 0;
         tile < tiles_.size() && trace != nullptr && setup_.has_obstacles && !state.won(); ++tile) {
      trace->in_play_at_loss[tile] += state.has_obstacle(tiles_[tile]) ? 1 : 0;
    }
  }

  static Match3State imagine(Match3State state, Match3Move move, Foresight foresight) {
    state.play(move, foresight);
    return state;
  }

  Match3Move choose(Player player, const Match3State& state, Random& random) {
    if (player == Player::random) return random.choice(moves_);
    if (player == Player::planner) return plan(state, random);
    BestMove<Match3Move> best;
    const int surely_seen = random.below(moves_.size());
    for (int i = 0; i < std::ssize(moves_); ++i) {
      if (player == Player::greedy || i == surely_seen || random.chance(chance_to_see_a_swap))
        best.offer(moves_[i], imagine(state, moves_[i], Foresight::first_round).promise(), random);
    }
    return best.move();
  }

  // It follows the tiles that it can see through their cascades, and for the best few swaps looks for a good
  // next one.
  Match3Move plan(const Match3State& state, Random& random) {
    random.shuffle(moves_);
    ranked_.clear();
    for (int i = 0; i < std::ssize(moves_); ++i)
      ranked_.emplace_back(-imagine(state, moves_[i], Foresight::no_drops).promise(), i);
    std::ranges::sort(ranked_);
    BestMove<Match3Move> best;
    for (const auto& [cost, i] : std::span(ranked_).first(std::min(ranked_.size(), swaps_to_follow_up))) {
      const Match3State after = imagine(state, moves_[i], Foresight::no_drops);
      int next = -cost;
      after.for_each_move([&](Match3Move move) {
        next = std::max(next, imagine(after, move, Foresight::no_drops).promise());
      });
      best.offer(moves_[i], after.won() ? std::numeric_limits<int>::max() : next - cost, random);
    }
    return best.move();
  }

  int limit_;
  bool uses_seed_;
  Match3Setup setup_;
  Match3State start_;
  std::vector<Cell> tiles_;
  std::vector<Match3Move> moves_;
  std::vector<std::pair<int, int>> ranked_;
};

}  // namespace

std::unique_ptr<Simulator> simulator_for(const Match3Board& board) {
  return std::make_unique<Match3Simulator>(board);
}

}  // namespace tileproof
