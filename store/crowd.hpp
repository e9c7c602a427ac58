#pragma once

#include <string>

#include "model/crowd.hpp"
#include "model/level.hpp"
#include "store/files.hpp"

namespace tileproof {

// A calibrated crowd, with where it came from.
struct FoundCrowd {
  Crowd crowd;
  std::string source;  // completes "the crowd in ..."

  // Refuses a board of another game, of which this crowd says nothing.
  void require_game_of(const Board& board) const;
};

FoundCrowd load_crowd(const Path& file);

// By the key `crowd` of a spec or a tileproof.yaml: the crowd itself, or a path relative to that file.
FoundCrowd load_crowd(const Tree& value, const Path& holder);

}  // namespace tileproof
