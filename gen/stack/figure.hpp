#pragma once

#include <cstdint>
#include <optional>

#include "gen/stack/canvas.hpp"
#include "model/random.hpp"

namespace tileproof {

// The stroke that gives a figure its character.
enum class Motif : std::uint8_t { wall, wings, pyramids, winding };

Motif choose_motif(Random& random);

// A motif and a few ornaments, with at most the tiles of its bounds and about `seen` of them or more.
// Nothing, if this draw of the motif does not suit the bounds.
std::optional<Canvas> draw_figure(Motif motif, const Bounds& bounds, int seen, Random& random);

}  // namespace tileproof
