#pragma once

#include <vector>

#include "gen/stack/spot.hpp"
#include "model/random.hpp"

// The strokes of which a layout's figure is made. Each is drawn about the origin, and knows of no other.
namespace tileproof {

// A tile of a stroke. Where two overlap, the one of the higher course lies on top.
struct Brick {
  Spot spot;
  int course = 0;
};
using Stroke = std::vector<Brick>;

// Courses of tiles that lie on each other like shingles, within a random outline. An upright wall reaches at
// most `reach` half tiles to either side of column 0, and runs down from row 0 for at most `length`.
Stroke upright_wall(int reach, int length, Random& random);

// A wall on its side, which runs to the right from column 0 and may sweep up or down.
Stroke wing_wall(int reach, int length, Random& random);

// So many tiles across and down at the foot, and one fewer each way in each course above.
Stroke pyramid(int across, int down);

// Four petals under one tile.
Stroke rosette();

// Each tile lies half on the last. The first lies one step from the origin.
Stroke stair(Spot step, int length);

// A stair that leaves column 0 and keeps turning one way. With its mirror image it makes a cup, a ring, a
// heart or a pair of horns.
Stroke winding_stair(int reach, int length, Random& random);

// A step turned clockwise by so many eighths of a circle.
Spot turned(Spot step, int eighths);

Stroke moved(Stroke stroke, Spot step);
Stroke upside_down(Stroke stroke);
Stroke transposed(Stroke stroke);

// With its lowest course on top.
Stroke sunken(Stroke stroke);

// With at most so many courses: where the stroke would climb higher, it goes down again.
Stroke folded(Stroke stroke, int courses);

}  // namespace tileproof
