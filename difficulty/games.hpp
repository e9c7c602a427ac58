#pragma once

// Each game supplies `simulator_for`: a `DealSimulator` if it is won by clearing, and else a `Simulator` with
// a dial.
#include "difficulty/edge/simulator.hpp"
#include "difficulty/link/simulator.hpp"
#include "difficulty/match3/simulator.hpp"
#include "difficulty/stack/simulator.hpp"
