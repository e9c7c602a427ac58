#pragma once

#include <string_view>
#include <vector>

#include "formats/fields.hpp"
#include "model/stack/board.hpp"

namespace tileproof {

// The keys that a stack level has beside those of every level.
std::vector<std::string_view> board_keys(const StackBoard& board);
std::vector<std::string_view> rule_keys(const StackBoard& board);

void read_rules(const Tree& rules, StackBoard& board);
void read_board(const Fields& level, StackBoard& board, Warnings& warnings);
void write_board(const StackBoard& board, Tree& level);

// Refuses a board with no tiles, or too many.
void require_tile_count(std::size_t tiles, Place place);

}  // namespace tileproof
