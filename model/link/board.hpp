#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/blockers.hpp"
#include "model/cell.hpp"
#include "model/error.hpp"
#include "model/traits.hpp"

namespace tileproof {

struct LinkPlan;

enum class Gravity : std::uint8_t {
  none,
  down,
  up,
  left,
  right,
  split_vertical,
  split_horizontal,
  center_vertical,
  center_horizontal,
};

constexpr std::array<std::string_view, 9> gravity_names{"none",
                                                        "down",
                                                        "up",
                                                        "left",
                                                        "right",
                                                        "split_vertical",
                                                        "split_horizontal",
                                                        "center_vertical",
                                                        "center_horizontal"};

constexpr std::string_view name_of(Gravity gravity) {
  return gravity_names.at(static_cast<std::size_t>(gravity));
}

struct LinkRules {
  static constexpr int unlimited = -1;
  int turns = 2;
  bool outside = true;
  Gravity gravity = Gravity::none;

  // These change the pass rate, but neither the verdict nor the digest.
  int reshuffles = 0;  // at dead-locks, or `unlimited`
  int time_limit = 0;  // in seconds, or 0 for none

  [[nodiscard]] bool has_reshuffles_or_clock() const { return reshuffles != 0 || time_limit != 0; }
};

// A rectangle of cells, its corners included, that packs as a grid of its own.
struct Zone {
  int top = 0;
  int left = 0;
  int bottom = 0;
  int right = 0;
  Gravity gravity = Gravity::none;

  auto operator<=>(const Zone&) const = default;
  [[nodiscard]] bool is_empty() const { return top > bottom || left > right; }
  [[nodiscard]] bool holds(Cell cell) const {
    return cell.row >= top && cell.row <= bottom && cell.col >= left && cell.col <= right;
  }
};

// A Lianliankan board: a grid from which pairs are removed along paths with few turns.
// Its tiles are numbered row by row.
struct LinkBoard {
  static constexpr std::string_view game = "link";
  using Plan = LinkPlan;
  struct Traits {
    static constexpr Win win = Win::by_clearing;
    static constexpr Drawn drawn = Drawn::in_cells;
    static constexpr std::string_view how_to_move = "two cells as row,column-row,column";
    static constexpr bool moves_join_two_cells = true;
    static constexpr bool has_greedy_player = false;
    static constexpr bool has_styles = false;
    static constexpr bool has_tray_boosters = false;
    static constexpr bool has_shuffle_booster = true;
    static constexpr bool is_timed = true;
    static constexpr bool can_be_reshuffled = true;
    static constexpr bool draws_its_own_blanks = false;
    static constexpr bool spec_needs_layout = true;
  };

  static constexpr std::string_view empty = ".";
  static constexpr std::string_view wall = "#";

  LinkRules rules;
  int width = 0;
  int height = 0;
  std::vector<std::string> cells;  // row by row: `empty`, `wall`, a kind, or "" for a tile still to be dealt
  std::vector<std::string> names;  // of the cells, if the designer's file has names of its own for them

  // Tiles in ice, which stay and cannot be taken until a tile is taken from a cell beside them.
  std::vector<Cell> frozen;  // in ascending order
  std::vector<Cell> stones;  // walls that fall, likewise
  std::vector<Zone> zones;   // if there are any, they replace `rules.gravity`

  [[nodiscard]] static int group_size() { return 2; }
  [[nodiscard]] static int layer_of(int /*tile*/) { return 0; }
  [[nodiscard]] static bool is_tile(std::string_view cell) { return cell != empty && cell != wall; }
  [[nodiscard]] const std::string& at(Cell cell) const { return cells[cell.row * width + cell.col]; }
  [[nodiscard]] std::string& at(Cell cell) { return cells[cell.row * width + cell.col]; }
  [[nodiscard]] bool is_frozen(Cell cell) const { return std::ranges::binary_search(frozen, cell); }
  [[nodiscard]] bool is_stone(Cell cell) const { return std::ranges::binary_search(stones, cell); }
};

// Frozen tiles, stones and zones.
bool has_blockers(const LinkBoard& board);

// Its stones leave empty cells, and its zones give way to `rules.gravity`.
LinkBoard without_blockers(LinkBoard board);

// Not its zones: most deals can be won without their gravity, which says nothing.
std::vector<Blocker<LinkBoard>> blockers_of(const LinkBoard& board);

// The parts of the board in which tiles fall: those of its zones, or the whole of it, or none.
std::vector<Zone> falling_zones(const LinkBoard& board);
inline bool has_gravity(const LinkBoard& board) { return !falling_zones(board).empty(); }

std::vector<Cell> tile_cells(const LinkBoard& board);
std::vector<std::string> tile_kinds(const LinkBoard& board);
void set_tile_kinds(LinkBoard& board, const std::vector<std::string>& kinds);

// "the 'pear' at 2,3".
std::string describe_tile(const LinkBoard& board, int tile);

// "'pear' at 0,0 and 1,1; 'fig' at 0,1 and 1,0", in the order in which the kinds come.
std::string describe_tiles(const LinkBoard& board, const std::vector<int>& tiles);

std::string describe_rules(const LinkBoard& board);
std::string verdict_caveat(const LinkBoard& board);
Warnings likely_slips(const LinkBoard& board);
std::string canonical_text(const LinkBoard& board);

// How many reshuffles a person gets, or nothing if they are not counted. A level with neither reshuffles nor
// a clock leaves that to the game that shows it.
std::optional<int> reshuffles_allowed(const LinkBoard& board);

// With reshuffles to spare, only a clock can make a level hard.
inline int* dial_of(LinkBoard& board) {
  LinkRules& rules = board.rules;
  return rules.time_limit > 0 || rules.reshuffles == LinkRules::unlimited ? &rules.time_limit : nullptr;
}

}  // namespace tileproof
