#include "solver/match3/shortcuts.hpp"

namespace tileproof {
namespace {

// Whether it brings no tile onto the board but those that drop, and changes no tile's kind.
bool adds_no_kind(Refill refill) {
  switch (refill) {
    case Refill::fall:
    case Refill::in_place: return true;
  }
  return false;
}

bool adds_no_kind(Special special) {
  switch (special) {
    case Special::none:
    case Special::row:
    case Special::column:
    case Special::bomb:
    case Special::colour: return true;
  }
  return false;
}

}  // namespace

Match3Shortcuts sound_shortcuts(const Match3Board& board) {
  // Every field is named here, so that a new one does not compile until each argument below is checked
  // against it. If one fails, or you cannot tell, leave that shortcut off for boards that use the field.
  [[maybe_unused]] const auto& [rules, goal, width, height, cells, drops, palette, seed] = board;
  [[maybe_unused]] const auto& [moves, refill, specials, reshuffle] = rules;
  [[maybe_unused]] const auto& [score, collect, clear] = goal;
  bool kinds_only_drop = adds_no_kind(refill);
  for ([[maybe_unused]] const auto& [hole, kind, special, obstacles] : cells) {
    [[maybe_unused]] const auto& [jelly_hits, lock_hits, blocker_hits] = obstacles;
    kinds_only_drop = kinds_only_drop && adds_no_kind(special);
  }
  Match3Shortcuts sound;

  // A kind that never drops yields no more than the tiles on the board, and the specials that runs of them
  // make (`Match3State::lacks_a_kind`). That needs drops to be the only other source of a kind.
  if (kinds_only_drop) sound.add(Match3Shortcut::spent_kinds);

  // The same bound, and that without specials only a run can hit an obstacle (check/match3/bounds.cpp). That
  // also needs holes and obstacles to stay where they are.
  if (kinds_only_drop) sound.add(Match3Shortcut::checker_bounds);
  return sound;
}

}  // namespace tileproof
