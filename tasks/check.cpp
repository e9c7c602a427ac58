#include "tasks/check.hpp"

#include "check/replay.hpp"
#include "model/text.hpp"

namespace tileproof {

Replay check_moves(const Path& path, const std::optional<std::string>& moves, const Reading& reading,
                   const Listener& listener) {
  const Level level = open_level(path, reading, listener);
  if (moves) return replay(level.board, words(*moves));
  if (!level.solution)
    throw InputError(path.string(), {}, "the level has no solution to replay; give --moves");
  return replay(level.board, *level.solution);
}

}  // namespace tileproof
