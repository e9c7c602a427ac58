#pragma once

#include <vector>

#include "model/level.hpp"
#include "solver/link/shortcuts.hpp"
#include "solver/meter.hpp"
#include "solver/stack/shortcuts.hpp"

namespace tileproof {

// One quick try at a board, for those who edit it until it can be won. It proves nothing.
struct Attempt {
  Moves solution;            // if it won; not yet replayed
  int progress = 0;          // how many tiles it got through
  std::vector<int> trouble;  // the tiles round the place where it got stuck
};

// Every kind's count must be one that can be cleared.
Attempt attempt(const StackBoard& board, Meter& meter, StackShortcuts wanted = StackShortcuts::all());
Attempt attempt(const LinkBoard& board, Meter& meter, LinkShortcuts wanted = LinkShortcuts::all());

}  // namespace tileproof
