#pragma once

#include <string_view>
#include <vector>

#include "formats/fields.hpp"
#include "formats/hints.hpp"
#include "formats/tiled/scene.hpp"
#include "model/spec.hpp"

namespace tileproof {

std::vector<std::string_view> board_keys(const StackBoard& board);
std::vector<std::string_view> rule_keys(const StackBoard& board);
void read_rules(const Tree& rules, StackBoard& board);
void read_board(const Fields& level, StackBoard& board, Warnings& warnings);
void write_board(const StackBoard& board, Tree& level);
std::vector<Place> tile_places(const Tree& level, const StackBoard& board);
inline void require_playable(const StackBoard& /*board*/, Place /*place*/) {}

inline void read_rules(const Tree& rules, StackPlan& plan) { read_rules(rules, plan.rules); }
void read_plan(const Fields& fields, StackPlan& plan, Chapter& chapter);
void read_layout(const Tree& value, StackPlan& plan, Chapter& chapter);

inline std::vector<std::string_view> own_hint_keys(const StackBoard& /*board*/) { return {}; }
inline void apply_hints(const Hints& /*hints*/, StackBoard& /*board*/) {}
void fill_from_rows(const std::vector<Tree>& rows, const Hints& hints, StackBoard& board, Level& level);
void fill_from_scene(const Scene& scene, const Hints& hints, StackBoard& board, Level& level);

// Refuses a board with no tiles, or too many.
void require_tile_count(std::size_t tiles, Place place);

}  // namespace tileproof
