#pragma once

#include <string_view>
#include <vector>

#include "formats/fields.hpp"
#include "formats/grid.hpp"
#include "model/spec.hpp"

namespace tileproof {

std::vector<std::string_view> board_keys(const LinkBoard& board);
std::vector<std::string_view> rule_keys(const LinkBoard& board);

void read_rules(const Tree& rules, LinkBoard& board);
void read_board(const Fields& level, LinkBoard& board, Warnings& warnings);
void write_board(const LinkBoard& board, Tree& level);

// Takes over a grid in which `?` is a tile still to be dealt.
void set_grid(LinkBoard& board, const Grid& grid);

// A spec's `layout` that names no file: `width` and `height`, or a `grid`.
void read_layout(const Tree& value, const LinkBoard& rules, Chapter& chapter);

}  // namespace tileproof
