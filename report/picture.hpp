#pragma once

#include "model/result.hpp"

namespace tileproof {

// A level's board and solution as the report's page draws them. The form is the same for every game, with
// lengths in tiles; report/page/board.js describes it.
Tree picture_tree(const LevelResult& result);

}  // namespace tileproof
