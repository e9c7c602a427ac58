#pragma once

#include "model/level.hpp"

namespace tileproof {

// Reads a level in our own format or Sheep-a-Sheep's. It may have blank tiles, and may have no name.
Level read_level(const Tree& document);

// Refuses what will do as a layout, but lacks something that a level needs other than its tiles.
void require_playable(const Level& level);

// An empty board of the document's `game`, with the default rules.
Board read_game(const Tree& document);

// The exported form, with every rule spelt out.
Tree level_tree(const Level& level);

}  // namespace tileproof
