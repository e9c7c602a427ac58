#pragma once

#include "model/crowd.hpp"
#include "model/random.hpp"

namespace tileproof {

// How one member of the stack crowd plays one attempt. Likings are in tray slots: a player gives up one slot
// for something that it likes by 1.
struct Habits {
  double notice = 0;     // the chance, at each look, of noticing a half-covered tile
  double slip = 0;       // the chance that a pick is any free tile
  double overlook = 0;   // the chance that it pays no heed to blockers in this attempt
  double rethink = 0;    // the chance, at each pick of a plan, that it looks and plans afresh
  double patience = 0;   // the chance that it looks for a better match when one lies free
  double tall = 0;       // its liking of a tile for each tile in the longest chain under it,
  double high = 0;       // for each layer of the board below its own,
  double wide = 0;       // for each tile directly under it,
  double whim = 0;       // and at most, for no reason
  double care = 0;       // its liking of a tile that has company in the tray or in view
  double eagerness = 0;  // its liking for taking the tiles of a planned match before those in the way
  int counts_from = 0;   // with so few tiles left, it studies them all and counts
};

// Skill sets how much a player notices, slips, digs, cares and counts. The rest is taste, or its style.
Habits draw_habits(Member member, Random& random);

}  // namespace tileproof
