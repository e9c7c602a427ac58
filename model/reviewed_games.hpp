#pragma once

// What a report asks of each game's board:
//
// - The `marks_of` it, as it lies after a reflection, and the `reflections_of` it that feel the same.
// - The `terms_of` it: its rules and goal, in words.
// - Its `face_down_tiles` once some tiles are taken, and its `face_up_versions`.
// - Whether it `has_second_chances`, so that a position with no win left need not lose the game.
#include "model/edge/review.hpp"
#include "model/link/review.hpp"
#include "model/match3/review.hpp"
#include "model/stack/review.hpp"
