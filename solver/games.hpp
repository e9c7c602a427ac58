#pragma once

// Each game supplies `search`, `prove_dead` and `add_findings`, and a game won by clearing also `attempt`.
// They are called only for a board whose counts can be cleared, apart from `add_findings`, which adds to a
// decided level whatever more its game can tell. A game with tray boosters also supplies
// `search_with_boosters`.
#include "solver/edge/search.hpp"
#include "solver/link/search.hpp"
#include "solver/match3/search.hpp"
#include "solver/stack/search.hpp"
