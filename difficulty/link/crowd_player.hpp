#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <optional>
#include <span>
#include <vector>

#include "difficulty/link/effort.hpp"
#include "difficulty/link/habits.hpp"
#include "difficulty/simulator.hpp"
#include "model/limits.hpp"
#include "rules/link/state.hpp"

namespace tileproof {

// A member of link's crowd. It looks at one tile after another until it notices a path to a twin, and the
// looks are its time. It does not plan: passing over moves that strand a last pair saves few games on a board
// of the usual size, and takes so long that experts would be no faster than others.
//
// Nothing that it does depends on the time limit. So a game that runs out of time is played on, and one set
// of games gives the pass rate at every limit.
template <class Line>
class LinkCrowdPlayer {
 public:
  // `start` must outlive it, and may have its kinds swapped between games.
  LinkCrowdPlayer(const LinkState<Line>& start, const LinkRules& rules)
      : start_(start), state_(start), rules_(rules) {}

  Playout play(double skill, Random& random) {
    restart(skill, random);
    Playout game;
    int left_in_time = state_.left();
    int reshuffles = 0;
    double searching = 0;
    while (state_.left() > 0) {
      const std::optional<TilePair> move = find(random);
      if (!move) {
        // The game sees a dead-lock at once, so the search for a move costs no time.
        if (reshuffles == rules_.reshuffles || !reshuffle(random)) break;
        ++reshuffles;
        game.seconds += reshuffle_seconds;
        continue;
      }
      searching += search_seconds_;
      game.seconds += search_seconds_ + habits_.move_seconds;
      if (random.chance(lures_ * habits_.slip_chance)) game.seconds += slip_seconds;
      remove(*move);
      if (!is_in_time(game.seconds)) continue;
      left_in_time = state_.left();
      if (reshuffles == 0) moves_.push_back(*move);
    }
    const bool cleared = state_.left() == 0;
    game.won = left_in_time == 0;
    game.dead_locked = reshuffles > 0 || !cleared;
    game.progress = game.won ? 1 : 1 - 1.0 * left_in_time / state_.size();
    game.effort = effort_of(searching / std::max(1, (state_.size() - state_.left()) / 2));
    if (cleared && game.seconds <= limits::time_limit) game.mark = static_cast<int>(std::ceil(game.seconds));
    return game;
  }

  // Those of the last game that replay on the level: up to its first reshuffle, or until its time ran out.
  [[nodiscard]] const std::vector<TilePair>& moves() const { return moves_; }

 private:
  static constexpr double reshuffle_seconds = 2;
  static constexpr double slip_seconds = 1.5;
  static constexpr double tiles_to_double_a_look = 60;
  static constexpr double hiding_per_cell = 0.06;
  static constexpr double hiding_per_turn = 0.4;
  static constexpr int nearby_reach = 2;           // in cells
  static constexpr int looks_per_tile = 3;         // after which it goes through all the pairs
  static constexpr std::size_t twins_in_view = 8;  // at one look

  [[nodiscard]] bool is_in_time(double seconds) const {
    return rules_.time_limit == 0 || seconds <= rules_.time_limit;
  }

  void restart(double skill, Random& random) {
    habits_ = draw_link_habits(skill, random);
    state_ = start_;
    alive_.resize(state_.size());
    std::iota(alive_.begin(), alive_.end(), 0);
    sweep_ = random.below(alive_.size());
    gap_.reset();
    moves_.clear();
  }

  void remove(TilePair move) {
    gap_ = state_.square_of(move.a);
    state_.remove(move);
    for (const int tile : {move.a, move.b}) {
      const auto place = std::ranges::lower_bound(alive_, tile);
      if (place - alive_.begin() < sweep_) --sweep_;
      alive_.erase(place);
    }
  }

  // Nothing means a dead-lock.
  std::optional<TilePair> find(Random& random) {
    search_seconds_ = 0;
    lures_ = 0;
    const double full_look = habits_.look_seconds * (1 + state_.left() / tiles_to_double_a_look);
    const double glance = habits_.look_seconds * habits_.glance_share;
    for (int look = 0; look < looks_per_tile * state_.left(); ++look) {
      const int tile = next_tile(look, random);
      if (state_.is_frozen(tile)) {
        search_seconds_ += glance;
        continue;
      }
      const bool walled_in = state_.occupancy().encloses(state_.square_of(tile));
      search_seconds_ += walled_in ? glance : full_look;
      const std::optional<int> twin = walled_in ? twin_beside(tile) : twin_noticed(tile, random);
      if (twin) return TilePair::of(tile, *twin);
    }
    search_seconds_ += state_.left() * full_look;
    return any_move(random);
  }

  int next_tile(int look, Random& random) {
    if (gap_ && look < habits_.nearby_looks) {
      const int row = gap_->row + random.between(-nearby_reach, nearby_reach);
      const int col = gap_->col + random.between(-nearby_reach, nearby_reach);
      const Cell cell{std::clamp(row, 0, state_.rows() - 1) - 1,
                      std::clamp(col, 0, state_.columns() - 1) - 1};
      if (const std::optional<int> tile = state_.tile_on(Square::of(cell))) return *tile;
    }
    if (!habits_.sweeps) return random.choice(alive_);
    if (sweep_ >= std::ssize(alive_)) sweep_ = 0;
    return alive_[sweep_++];
  }

  [[nodiscard]] std::optional<int> twin_beside(int tile) const {
    for (const Cell cell : cells_beside(state_.square_of(tile).cell())) {
      const std::optional<int> other = state_.tile_on(Square::of(cell));
      if (other && state_.kind_of(*other) == state_.kind_of(tile) && !state_.is_frozen(*other)) return other;
    }
    return std::nullopt;
  }

  // Twins side by side leap to the eye. Long and bent paths are easily missed.
  std::optional<int> twin_noticed(int tile, Random& random) {
    if (const std::optional<int> twin = twin_beside(tile)) return twin;
    const std::span<const int> twins = state_.tiles_of(state_.kind_of(tile));
    std::size_t next = random.below(twins.size());
    for (std::size_t seen = 0; seen < std::min(twins.size(), twins_in_view); ++seen) {
      if (++next == twins.size()) next = 0;
      const int twin = twins[next];
      if (twin == tile || state_.is_frozen(twin) || state_.occupancy().encloses(state_.square_of(twin)))
        continue;
      if (!state_.links(tile, twin)) {
        ++lures_;
      } else if (random.unit() * (1 + habits_.oversight * hiding(tile, twin)) < 1) {
        return twin;
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] double hiding(int tile, int twin) const {
    constexpr int most_turns_felt = 3;
    const Square from = state_.square_of(tile);
    const Square to = state_.square_of(twin);
    int turns = 0;
    while (turns < std::min(most_turns_felt, state_.turns()) && !state_.occupancy().links(from, to, turns))
      ++turns;
    return hiding_per_cell * (state_.distance(tile, twin) - 1) + hiding_per_turn * turns;
  }

  std::optional<TilePair> any_move(Random& random) const {
    const int first = random.below(state_.kinds());
    for (int i = 0; i < state_.kinds(); ++i) {
      if (const std::optional<TilePair> move = state_.find_move((first + i) % state_.kinds())) return move;
    }
    return std::nullopt;
  }

  // A fair shuffle, mended if it leaves no move. It fails if no arrangement has one.
  bool reshuffle(Random& random) {
    for (std::size_t i = alive_.size(); i > 1; --i) state_.swap_kinds(alive_[i - 1], alive_[random.below(i)]);
    gap_.reset();
    return state_.find_move() || plant_move();
  }

  bool plant_move() {
    const auto has_twin = [&](int tile) { return state_.tiles_of(state_.kind_of(tile)).size() > 1; };
    const auto donor = std::ranges::find_if(alive_, has_twin);
    const std::optional<TilePair> joined = any_joined_tiles();
    if (donor == alive_.end() || !joined) return false;
    if (!has_twin(joined->a)) state_.swap_kinds(joined->a, *donor);
    const std::span<const int> twins = state_.tiles_of(state_.kind_of(joined->a));
    state_.swap_kinds(joined->b, twins[0] == joined->a ? twins[1] : twins[0]);
    return true;
  }

  // Whatever their kinds.
  [[nodiscard]] std::optional<TilePair> any_joined_tiles() const {
    for (std::size_t i = 1; i < alive_.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        if (state_.links(alive_[i], alive_[j])) return TilePair::of(alive_[i], alive_[j]);
      }
    }
    return std::nullopt;
  }

  const LinkState<Line>& start_;
  LinkState<Line> state_;
  LinkRules rules_;
  LinkHabits habits_;
  std::vector<int> alive_;     // in ascending order, which is row by row as they were dealt
  std::ptrdiff_t sweep_ = 0;   // the place in `alive_` that a sweep has reached
  std::optional<Square> gap_;  // that the last move left
  std::vector<TilePair> moves_;

  // Of the search for the current move.
  double search_seconds_ = 0;
  int lures_ = 0;  // pairs that looked open and were not
};

}  // namespace tileproof
