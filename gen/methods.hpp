#pragma once

#include "gen/commission.hpp"
#include "gen/judge.hpp"

// The ways to make a level. Each brings candidates to the judge until one is accepted, or else adds to the
// shortfall what to loosen.
namespace tileproof {

// One fixed deal, in a game won by clearing.
void make_deal(const Commission& commission, Judge& judge);

// A layout and a deck, for such a game to deal at run time.
void make_layout(const Commission& commission, Judge& judge);

// A level of a game with a goal.
void make_with_dial(const Commission& commission, Judge& judge);

}  // namespace tileproof
