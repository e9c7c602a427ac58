#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "model/cell.hpp"
#include "model/error.hpp"
#include "model/kinds.hpp"
#include "model/random.hpp"
#include "model/seeded_shuffle.hpp"
#include "model/traits.hpp"

namespace tileproof {

struct Match3Plan;

enum class Refill : std::uint8_t { fall, in_place };
constexpr std::array<std::string_view, 2> refill_names{"fall", "in_place"};

struct Match3Rules {
  static constexpr int longest_cascade = 100;  // in rounds; one that goes on loses the level
  static constexpr int most_reshuffles = 20;   // in a row

  int moves = 0;  // 0 in a layout, or in a spec that leaves the limit to be chosen
  Refill refill = Refill::fall;
  bool specials = false;  // whether long and crossed runs make them
  bool reshuffle = false;
};

enum class Special : std::uint8_t { none, row, column, bomb, colour };
constexpr std::array<std::string_view, 5> special_names{"", "row", "column", "bomb", "colour"};

// What a cell may hold that has to be hit, in the order of `Match3Cell::obstacles`.
enum Obstacle : std::uint8_t { jelly, lock, blocker };
constexpr std::array<Obstacle, 3> all_obstacles{jelly, lock, blocker};
constexpr std::array<std::string_view, 3> obstacle_names{"jelly", "lock", "blocker"};
constexpr std::array<std::string_view, 3> obstacle_plurals{"jelly", "locks", "blockers"};

struct Match3Cell {
  bool hole = false;
  std::string kind;  // empty if it is still to be drawn, or the cell has none
  Special special = Special::none;
  std::array<int, 3> obstacles{};  // the hits that each still takes

  [[nodiscard]] bool holds_tile() const { return !hole && obstacles[blocker] == 0; }
  [[nodiscard]] bool holds_kind() const { return holds_tile() && special != Special::colour; }
  [[nodiscard]] bool is_movable() const { return holds_tile() && obstacles[lock] == 0; }
};

struct Match3Goal {
  static constexpr int all = -1;  // for `clear`, until there is a grid to count on

  int score = 0;
  std::vector<KindCount> collect;
  std::array<int, 3> clear{};  // how many cells must be rid of each obstacle

  [[nodiscard]] bool empty() const { return score == 0 && collect.empty() && clear == std::array<int, 3>{}; }
};

// A swap match-3 level. Its tiles are the cells that hold a kind, numbered row by row.
struct Match3Board {
  static constexpr std::string_view game = "match3";
  using Plan = Match3Plan;
  struct Traits {
    static constexpr Win win = Win::by_goal;
    static constexpr Drawn drawn = Drawn::in_cells;
    static constexpr std::string_view how_to_move = "two neighbours as row,column-row,column";
    static constexpr bool moves_join_two_cells = true;
    static constexpr bool has_greedy_player = true;
    static constexpr bool has_styles = false;
    static constexpr bool has_tray_boosters = false;
    static constexpr bool has_shuffle_booster = false;
    static constexpr bool is_timed = false;
    static constexpr bool can_be_reshuffled = false;
    static constexpr bool draws_its_own_blanks = true;
    static constexpr bool spec_needs_layout = true;
  };

  static constexpr int random_queue = 1 << 16;  // a column's random drops repeat after so many

  Match3Rules rules;
  Match3Goal goal;
  int width = 0;
  int height = 0;
  std::vector<Match3Cell> cells;                // row by row
  std::vector<std::vector<std::string>> drops;  // a queue for each column, or none if drops are random
  std::vector<std::string> palette;             // the kinds that are drawn at random
  std::uint64_t seed = 1;                       // of all that is random, reshuffles included

  // Whether any tile is drawn from the palette.
  [[nodiscard]] bool is_random() const;
  [[nodiscard]] bool uses_seed() const { return is_random() || rules.reshuffle; }
  [[nodiscard]] int cells_with(Obstacle obstacle) const;
  // Turns each `all` of the goal into a number.
  void count_goal();
};

// Every kind that the level names, those of the palette first.
std::vector<std::string> all_kinds(const Match3Board& board);

// "R", "R+bomb+jelly2", "+blocker3", "?" or "#".
std::string cell_token(const Match3Cell& cell);

std::vector<Cell> tile_cells(const Match3Board& board);
std::vector<std::string> tile_kinds(const Match3Board& board);
void set_tile_kinds(Match3Board& board, const std::vector<std::string>& kinds);

std::string describe_tile(const Match3Board& board, int tile);
std::string describe_goal(const Match3Goal& goal);
std::string describe_rules(const Match3Board& board);
Warnings likely_slips(const Match3Board& board);
std::string verdict_caveat(const Match3Board& board);
std::string canonical_text(const Match3Board& board);

inline bool takes_deal_seed(const Match3Board& board) { return board.uses_seed(); }
void deal_onto(Match3Board& board, DealSeed seed);

inline int* dial_of(Match3Board& board) { return &board.rules.moves; }

}  // namespace tileproof
