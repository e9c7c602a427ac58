#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "model/blockers.hpp"
#include "model/error.hpp"
#include "model/traits.hpp"

namespace tileproof {

struct StackPlan;

struct StackRules {
  int tray = 7;
  int match = 3;
  bool sides = false;  // a tile is free only with no tile against its left side, or none against its right
};

// Ice, a bush or a crate. Its tile cannot be taken until it has had so many hits while uncovered.
struct Lock {
  enum class By : std::uint8_t {
    pick,       // any move
    match,      // a move that makes one
    neighbour,  // taking a tile of its layer that lies exactly one tile to its left or right, above or below
    side,       // the left or right one only
  };
  static constexpr std::array<std::string_view, 4> by_names{"pick", "match", "neighbour", "side"};

  int hits = 0;  // or 0, for no lock
  By by = By::pick;

  [[nodiscard]] bool counts_neighbours() const { return hits > 0 && (by == By::neighbour || by == By::side); }
  [[nodiscard]] std::string_view by_name() const { return by_names.at(static_cast<std::size_t>(by)); }
};

// Glue. The two tiles go in one move, and enter the tray in this order.
struct Tie {
  int first = 0;
  int second = 0;

  auto operator<=>(const Tie&) const = default;
};

struct StackTile {
  double x = 0;
  double y = 0;
  int layer = 0;
  std::string kind;  // empty while the tile is still to be dealt
  bool hidden = false;
  std::string id;  // the name that the designer's file gives the tile, if any
  Lock lock;
  int fuse = 0;  // a bomb: it must be taken within so many moves of being uncovered; or 0

  [[nodiscard]] bool has_counter() const { return lock.hits > 0 || fuse > 0; }
};

struct Cover {
  int upper = 0;
  int lower = 0;

  auto operator<=>(const Cover&) const = default;
};

// A Sheep-a-Sheep board: overlapping tiles that are picked into a tray.
struct StackBoard {
  static constexpr std::string_view game = "stack";
  using Plan = StackPlan;
  struct Traits {
    static constexpr Win win = Win::by_clearing;
    static constexpr Drawn drawn = Drawn::in_layers;
    static constexpr std::string_view how_to_move = "a free tile's number";
    static constexpr bool moves_join_two_cells = false;
    static constexpr bool has_greedy_player = true;
    static constexpr bool has_styles = true;
    static constexpr bool has_tray_boosters = true;
    static constexpr bool has_shuffle_booster = true;
    static constexpr bool is_timed = false;
    static constexpr bool can_be_reshuffled = false;
    static constexpr bool draws_its_own_blanks = false;
    static constexpr bool spec_needs_layout = true;
  };

  // Overlaps thinner than this are rounding: tiles at 0.1 and 1.1 only touch.
  static constexpr double tolerance = 1e-7;

  StackRules rules;
  double tile_width = 1;
  double tile_height = 1;
  std::vector<StackTile> tiles;
  std::vector<Cover> covers;  // replaces the geometry unless it is empty
  std::vector<Tie> ties;      // a tile is in one at most

  [[nodiscard]] int group_size() const { return rules.match; }
  [[nodiscard]] int layer_of(int tile) const { return tiles[tile].layer; }
  [[nodiscard]] bool overlap(const StackTile& a, const StackTile& b) const {
    return std::abs(a.x - b.x) < tile_width - tolerance && std::abs(a.y - b.y) < tile_height - tolerance;
  }
  [[nodiscard]] bool has_point(const StackTile& tile, double x, double y) const {
    return x >= tile.x && x < tile.x + tile_width && y >= tile.y && y < tile.y + tile_height;
  }
};

// Locks, fuses, ties and the rule `sides`.
bool has_blockers(const StackBoard& board);
StackBoard without_blockers(StackBoard board);
std::vector<Blocker<StackBoard>> blockers_of(const StackBoard& board);

// Each tile's kind, in tile order, and the way to change them.
std::vector<std::string> tile_kinds(const StackBoard& board);
void set_tile_kinds(StackBoard& board, const std::vector<std::string>& kinds);

// For each tile, all the tiles that cover it, in ascending order. Defined in covers.cpp.
std::vector<std::vector<int>> covered_by(const StackBoard& board);

// The tiles of one cycle in `covers`, each covering the next. Empty if there is none.
std::vector<int> cover_cycle(const StackBoard& board);

// "tile 4 ('carrot' at x 8, y 0, layer 2)", or by the file's own id.
std::string describe_tile(const StackBoard& board, int tile);

std::string describe_rules(const StackBoard& board);
inline std::string verdict_caveat(const StackBoard& /*board*/) { return ""; }
Warnings likely_slips(const StackBoard& board);

// What the board means, spelt in one way only.
std::string canonical_text(const StackBoard& board);

inline int* dial_of(StackBoard& /*board*/) { return nullptr; }

}  // namespace tileproof
