#pragma once

// What a report asks of each game's board:
//
// - `marks_of` it, as it lies after a reflection; the `reflections_of` it that leave it feeling the same; and
// the
//   `terms_of` it, which are its rules and goal in words.
// - Its `face_down_tiles` once some tiles are taken, and the board `with_face_down_known` to the crowd.
// - Whether it `has_second_chances`, so that a position with no win left need not lose the game.
#include "model/edge/review.hpp"
#include "model/link/review.hpp"
#include "model/match3/review.hpp"
#include "model/stack/review.hpp"
