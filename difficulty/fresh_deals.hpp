#pragma once

#include <memory>

#include "difficulty/simulator.hpp"

namespace tileproof {

// It gives each game a fresh deal of a level that can be dealt, as in a game that deals at run time. The
// games are then independent, so the usual intervals hold for the rates over all deals.
std::unique_ptr<Simulator> make_redealing_simulator(const Level& level);

// That for a layout, and for any other level the simulator of its board.
std::unique_ptr<Simulator> make_level_simulator(const Level& level);

}  // namespace tileproof
