#include "solver/edge/shortcuts.hpp"

#include <algorithm>

namespace tileproof {
namespace {

// Whether the bounds know how it closes and what it scores.
bool is_bounded(const Segment& segment) {
  [[maybe_unused]] const auto& [terrain, ports, cities] = segment;
  switch (terrain) {
    case Terrain::city:
    case Terrain::road:
    case Terrain::field:
    case Terrain::cloister: return true;
  }
  return false;
}

bool has_bounded_terrain(const EdgeTile& tile) {
  [[maybe_unused]] const auto& [id, segments, pennant] = tile;
  return std::ranges::all_of(segments, is_bounded);
}

}  // namespace

EdgeShortcuts sound_shortcuts(const EdgeBoard& board) {
  // Every field is named here, so that a new one does not compile until each argument below is checked
  // against it. If one fails, or you cannot tell, leave that shortcut off for boards that use the field.
  [[maybe_unused]] const auto& [rules, goal, width, height, holes, down, deck, bag, own_tiles] = board;
  [[maybe_unused]] const auto& [players, followers, fields, unfinished, discard] = rules;
  [[maybe_unused]] const auto& [score, closed] = goal;
  for ([[maybe_unused]] const auto& [cell, id, turns] : down) {
    // It counts like a tile that was laid in play.
  }
  const bool known_terrain = std::ranges::all_of(own_tiles, has_bounded_terrain);
  EdgeShortcuts sound;

  // Every open end needs a side from the deck, and every gap a tile (solver/edge/bounds.cpp). That needs laid
  // tiles to stay, and a region to close only by meeting its own terrain.
  if (known_terrain) sound.add(EdgeShortcut::closing_bound);

  // A region scores once, and no more than its segments would apart (there too). That needs points to come
  // only from regions, at the base game's rates.
  if (known_terrain) sound.add(EdgeShortcut::score_bound);

  // The checker's own bounds of those two sorts (check/edge/bounds.cpp), with the same needs.
  if (known_terrain) sound.add(EdgeShortcut::checker_bounds);

  // Turns that give the same segments give the same game. That needs a tile to be its segments and pennant
  // alone.
  sound.add(EdgeShortcut::distinct_turns);

  // Another player's follower can only keep the first off a region or outnumber them, and points that are won
  // stay. That needs the goal to count the first player's points alone, and followers to affect only points.
  sound.add(EdgeShortcut::needed_followers);

  // The same tiles in the same places still meet the rest of the goal. That needs followers to affect only
  // points.
  sound.add(EdgeShortcut::moving_followers);
  return sound;
}

}  // namespace tileproof
