#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "model/match3/board.hpp"
#include "rules/match3/column.hpp"

namespace tileproof {

// What never changes in a match3 level, with its kinds numbered from 1.
struct Match3Setup {
  explicit Match3Setup(const Match3Board& level);

  Match3Board board;
  nibbles::Plane cells{};  // a mask of all that are no holes
  std::vector<int> grid;   // as `drawn_grid` gives it, or empty if that depends on the seed
  std::vector<std::vector<std::uint8_t>> drops;
  std::vector<std::pair<int, int>> collect;  // kind and count
  std::array<bool, limits::match3_kinds + 1> ever_drops{};
  std::array<int, 3> obstacle_hits{};  // that it takes to clear them all
  bool has_specials = false;
  bool has_obstacles = false;
};

// A tile, and its neighbour to the right or above.
struct Match3Move {
  std::uint8_t col = 0;
  std::uint8_t height = 0;  // from 0 at the bottom
  bool across = false;

  auto operator<=>(const Match3Move&) const = default;
};

// How much of a move to play out. A player who cannot see the drops imagines the last two.
enum class Foresight : std::uint8_t { everything, no_drops, first_round };

// A match3 game in progress. It is flat, so a copy is the cheapest way to take a move back.
class Match3State {
 public:
  static constexpr int whole_goal = 10'000;

  // `seed` takes the place of the level's own.
  Match3State(const Match3Setup& setup, std::uint64_t seed);

  template <class Visit>
  void for_each_move(const Visit& visit) const {
    const Plane swaps = legal_swaps();
    for (int col = 0; col < width_; ++col) {
      for (Column rest = swaps[col]; rest != 0; rest &= rest - 1) {
        const int bit = std::countr_zero(rest);
        const auto height = static_cast<std::uint8_t>(bit / nibbles::cell_bits);
        const bool across = bit % 2 == 0;
        visit(Match3Move{static_cast<std::uint8_t>(col), height, across});
      }
    }
  }

  [[nodiscard]] bool has_move() const { return legal_swaps() != Plane{}; }
  void play(Match3Move move, Foresight foresight = Foresight::everything);
  [[nodiscard]] std::string text(Match3Move move) const;

  [[nodiscard]] bool won() const;
  [[nodiscard]] bool is_endless() const { return endless_; }
  [[nodiscard]] int moves_left() const { return setup_->board.rules.moves - moves_; }
  [[nodiscard]] int score() const { return score_; }
  [[nodiscard]] int reshuffles() const { return reshuffles_; }
  // Up to `whole_goal`: the mean share of each part of the goal that is done.
  [[nodiscard]] int progress() const;
  // That, and something for the specials that lie ready. It guides players and the search.
  [[nodiscard]] int promise() const;
  // Whether a kind that is still wanted has run out for good.
  [[nodiscard]] bool lacks_a_kind() const;
  [[nodiscard]] bool has_obstacle(Cell cell) const;

  // Everything that the game's future depends on. Counts past the goal make no difference.
  template <class Visit>
  void for_each_word(const Visit& visit) const {
    const Match3Goal& goal = setup_->board.goal;
    visit(static_cast<std::uint64_t>(moves_) << 32 |
          static_cast<std::uint64_t>(std::min(score_, goal.score)));
    for (const auto& [kind, count] : setup_->collect)
      visit(static_cast<std::uint64_t>(std::min(collected_[kind], count)));
    const auto places = std::bit_cast<std::array<std::uint64_t, limits::match3_side / 4>>(dropped_);
    for (int col = 0; col < width_; ++col) {
      if (col % 4 == 0) visit(places[col / 4]);
      visit(kinds_[col]);
      if (setup_->has_specials) visit(specials_[col]);
      for (const Obstacle obstacle : all_obstacles) {
        if (setup_->obstacle_hits[obstacle] > 0) visit(obstacles_[obstacle][col]);
      }
    }
  }

 private:
  using Column = nibbles::Column;
  using Plane = nibbles::Plane;

  struct Spot {
    int col;
    Column cell;
  };

  // What a swap adds to the first round of its cascade.
  struct Opening {
    Plane swapped{};
    Plane struck{};
    Plane spent{};  // specials that do not fire
  };

  struct Runs {
    Plane across;
    Plane down;
  };

  [[nodiscard]] Column kinds_at(int col) const { return col < 0 || col >= width_ ? 0 : kinds_[col]; }
  [[nodiscard]] Column tiles_in(int col) const { return nibbles::nonzero(kinds_[col] | specials_[col]); }
  [[nodiscard]] Column unfixed_in(int col) const {
    return setup_->cells[col] & nibbles::zero(obstacles_[lock][col] | obstacles_[blocker][col]);
  }
  [[nodiscard]] Spot spot_of(Cell cell) const {
    const int height = setup_->board.height - 1 - cell.row;
    return {cell.col, Column{1} << (nibbles::cell_bits * height)};
  }
  // In each cell, 1 if its tile can be swapped to the right, plus 2 if it can be swapped upwards.
  [[nodiscard]] Plane legal_swaps() const;
  [[nodiscard]] Plane swaps_that_make_runs() const;

  void exchange(Spot a, Spot b);
  bool find_runs(Runs& runs) const;
  void cascade(const Opening* opening, Foresight foresight);
  void remove(int col, Column gone);
  void refill(int col, Foresight foresight);
  void reshuffle_while_stuck();

  // In pieces.cpp: the specials and the obstacles.
  [[nodiscard]] Opening opening_of(Spot a, Spot b) const;
  void strike(const Runs& runs, const Opening& opening);
  void fire(Spot spot, Plane& hit) const;
  void make_specials(const Runs& runs, const Plane& swapped, Plane& kinds, Plane& specials) const;
  void wear(Obstacle obstacle, int col, Column hit);

  const Match3Setup* setup_;
  std::uint64_t seed_;
  int width_;
  int moves_ = 0;
  int score_ = 0;
  int reshuffles_ = 0;
  bool endless_ = false;
  Plane kinds_{};  // 0 where there is no tile, or a colour special
  Plane specials_{};
  std::array<Plane, 3> obstacles_{};
  std::array<std::uint16_t, limits::match3_side> dropped_{};
  std::array<int, limits::match3_kinds + 1> collected_{};
  std::array<int, 3> cleared_{};
  std::array<int, 3> hits_{};
};

}  // namespace tileproof
