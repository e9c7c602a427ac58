#pragma once

#include <string_view>
#include <vector>

#include "formats/fields.hpp"
#include "formats/hints.hpp"
#include "formats/placement.hpp"
#include "model/spec.hpp"

namespace tileproof {

std::vector<std::string_view> board_keys(const LinkBoard& board);
std::vector<std::string_view> rule_keys(const LinkBoard& board);
void read_rules(const Tree& rules, LinkBoard& board);
void read_board(const Fields& level, LinkBoard& board, Warnings& warnings);
void write_board(const LinkBoard& board, Tree& level);
std::vector<Place> tile_places(const Tree& level, const LinkBoard& board);
inline void require_playable(const LinkBoard& /*board*/, Place /*place*/) {}

void read_rules(const Tree& rules, LinkPlan& plan);
void read_plan(const Fields& fields, LinkPlan& plan, Chapter& chapter);
void read_layout(const Tree& value, LinkPlan& plan, Chapter& chapter);

inline std::vector<std::string_view> own_hint_keys(const LinkBoard& /*board*/) { return {}; }
inline void apply_hints(const Hints& /*hints*/, LinkBoard& /*board*/) {}
CellFormat cell_format(const LinkBoard& board);
void fill_from_cells(DrawnCells drawn, LinkBoard& board, Level& level);

// Whether a `time_limit` is left for the generator to choose.
bool says_auto(const Tree& value);

// Takes over a grid in which `?` is a tile still to be dealt.
void set_grid(LinkBoard& board, const Grid& grid);

}  // namespace tileproof
