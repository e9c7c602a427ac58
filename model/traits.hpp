#pragma once

#include <cstdint>
#include <string_view>

namespace tileproof {

enum class Win : std::uint8_t {
  // All tiles, in groups of a kind. Such games share counting, dealing, aiming by swaps and repair.
  by_clearing,
  // Such games are aimed with a dial, and share their search plan and their proofs.
  by_goal,
};

// How a sheet or a Tiled map holds a level.
enum class Drawn : std::uint8_t { in_layers, in_cells, not_at_all };

// What the code that all games share must know of each. A board states every one of these as a constant of
// its nested `Traits`. None has a default, so the compiler names any that a game leaves out.
struct GameTraits {
  Win win;
  Drawn drawn;
  std::string_view how_to_move;  // completes "Type ..."
  bool moves_join_two_cells;     // with a dash
  bool has_greedy_player;
  bool has_styles;  // in its crowd
  bool has_tray_boosters;
  bool has_shuffle_booster;
  bool is_timed;
  bool can_be_reshuffled;     // by whoever plays it, at a dead-lock
  bool draws_its_own_blanks;  // so that a level with blank tiles can be played without a deal seed
  bool spec_needs_layout;

  template <class T>
  static constexpr GameTraits stated_in() {
    return {.win = T::win,
            .drawn = T::drawn,
            .how_to_move = T::how_to_move,
            .moves_join_two_cells = T::moves_join_two_cells,
            .has_greedy_player = T::has_greedy_player,
            .has_styles = T::has_styles,
            .has_tray_boosters = T::has_tray_boosters,
            .has_shuffle_booster = T::has_shuffle_booster,
            .is_timed = T::is_timed,
            .can_be_reshuffled = T::can_be_reshuffled,
            .draws_its_own_blanks = T::draws_its_own_blanks,
            .spec_needs_layout = T::spec_needs_layout};
  }
};

template <class B>
concept GroupBoard = B::Traits::win == Win::by_clearing;

}  // namespace tileproof
