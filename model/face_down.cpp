#include "model/face_down.hpp"

#include <fmt/format.h>

#include "model/reviewed_games.hpp"
#include "model/support/text.hpp"

namespace tileproof {

int count_face_down(const Board& board, const std::vector<int>& taken) {
  return std::visit([&](const auto& b) { return face_down_tiles(b, taken); }, board);
}

// A level that is dead for one who sees everything is dead for a player too.
std::string caveat_on(Verdict verdict, const Board& board, const std::vector<int>& taken) {
  std::string own = verdict_caveat(board);
  const int face_down = verdict == Verdict::solvable ? count_face_down(board, taken) : 0;
  if (face_down == 0) return own;
  return fmt::format("{}{}the solver saw {}, which a player cannot", own, own.empty() ? "" : "; ",
                     counted(face_down, "face-down tile"));
}

}  // namespace tileproof
