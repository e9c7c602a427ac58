#pragma once

#include <cstdint>

#include "difficulty/simulator.hpp"
#include "model/watch.hpp"

namespace tileproof {

// Has the crowd make twice `plays` attempts, shared among its skills by their weights. Skills that it lacks
// get a few too, to show how much skill matters. The conditions must be those of the level: see
// `Crowd::at_level` and `Conditions::as_far_as_in`. The watch ticks once a game.
PassRate measure_pass_rate(Simulator& simulator, const Conditions& conditions, int plays, std::uint64_t seed,
                           Watch watch = {});

// Whether the crowd's member of this number wins one attempt in time.
bool member_passes(Simulator& simulator, const Conditions& conditions, int number, Random& random);

// The moves of an attempt that an expert won, or none if so many, or a fair number, all lose. They are not
// yet replayed.
Moves winning_attempt(Simulator& simulator, int attempts, Random& random);
Moves winning_attempt(const Board& board, Random& random);

}  // namespace tileproof
