#pragma once

// Every game's overloads of `board_keys`, `rule_keys`, `read_rules`, `read_board`, `write_board` and
// `read_layout`.
#include "formats/edge/board.hpp"
#include "formats/grid_design.hpp"
#include "formats/link/board.hpp"
#include "formats/match3/board.hpp"
#include "formats/stack/board.hpp"
#include "formats/stack/spec.hpp"
