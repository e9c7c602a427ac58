#pragma once

#include "formats/fields.hpp"
#include "model/spec.hpp"

namespace tileproof {

std::vector<std::string_view> board_keys(const EdgeBoard& board);
std::vector<std::string_view> rule_keys(const EdgeBoard& board);

void read_rules(const Tree& rules, EdgeBoard& board);
void read_board(const Fields& level, EdgeBoard& board, Warnings& warnings);
void write_board(const EdgeBoard& board, Tree& level);

// The area, with its tiles already down. The board has its own tiles by then.
void read_area(const Tree& grid, EdgeBoard& board);

// The `tiles`, `deck` and `goal` of a spec or a chapter.
void read_edge_spec(const Fields& fields, EdgeBoard& rules, Chapter& chapter);

}  // namespace tileproof
