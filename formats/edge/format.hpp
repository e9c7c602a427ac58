#pragma once

#include <string_view>
#include <vector>

#include "formats/fields.hpp"
#include "formats/hints.hpp"
#include "model/spec.hpp"

namespace tileproof {

std::vector<std::string_view> board_keys(const EdgeBoard& board);
std::vector<std::string_view> rule_keys(const EdgeBoard& board);
void read_rules(const Tree& rules, EdgeBoard& board);
void read_board(const Fields& level, EdgeBoard& board, Warnings& warnings);
void write_board(const EdgeBoard& board, Tree& level);
std::vector<Place> tile_places(const Tree& level, const EdgeBoard& board);
inline void require_playable(const EdgeBoard& /*board*/, Place /*place*/) {}

inline void read_rules(const Tree& rules, EdgePlan& plan) { read_rules(rules, plan.rules); }
void read_plan(const Fields& fields, EdgePlan& plan, Chapter& chapter);
void read_layout(const Tree& value, EdgePlan& plan, Chapter& chapter);

inline std::vector<std::string_view> own_hint_keys(const EdgeBoard& /*board*/) { return {}; }
inline void apply_hints(const Hints& /*hints*/, EdgeBoard& /*board*/) {}

// The area, with its tiles already down. The board has its own tiles by then.
void read_area(const Tree& grid, EdgeBoard& board);

// A level's or a spec's own designs.
void read_own_tiles(const Tree& value, EdgeBoard& board);

// Tiles with counts, or a list in which a tile may repeat.
std::vector<KindCount> read_bag(const Tree& value, const EdgeBoard& board);

}  // namespace tileproof
