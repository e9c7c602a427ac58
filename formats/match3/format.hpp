#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/fields.hpp"
#include "formats/hints.hpp"
#include "formats/placement.hpp"
#include "model/spec.hpp"

namespace tileproof {

std::vector<std::string_view> board_keys(const Match3Board& board);
std::vector<std::string_view> rule_keys(const Match3Board& board);
void read_rules(const Tree& rules, Match3Board& board);
void read_board(const Fields& level, Match3Board& board, Warnings& warnings);
void write_board(const Match3Board& board, Tree& level);
std::vector<Place> tile_places(const Tree& level, const Match3Board& board);
void require_playable(const Match3Board& board, Place place);

inline void read_rules(const Tree& rules, Match3Plan& plan) { read_rules(rules, plan.rules); }
void read_plan(const Fields& fields, Match3Plan& plan, Chapter& chapter);
void read_layout(const Tree& value, Match3Plan& plan, Chapter& chapter);

inline std::vector<std::string_view> own_hint_keys(const Match3Board& /*board*/) { return {"goal", "deck"}; }
void apply_hints(const Hints& hints, Match3Board& board);
CellFormat cell_format(const Match3Board& board);
void fill_from_cells(DrawnCells drawn, Match3Board& board, Level& level);

// Throws unless a cell so spelt is a tile of that kind and nothing more.
void require_plain_kind(const std::string& kind, Place place);

// The kinds that are drawn at random: a list, or text such as "R,G,B".
std::vector<std::string> read_palette(const Tree& value);

// A map, or text such as "score=60,R=10,jelly=all".
Match3Goal read_match3_goal(const Tree& value);

// `places` has one for each row.
void set_grid(Match3Board& board, const Grid& grid, const std::vector<Place>& places);

// Once the grid, goal and drops are there: counts the goal, and settles what random tiles are drawn from.
void complete_board(Match3Board& board, Place place, Warnings& warnings);

}  // namespace tileproof
