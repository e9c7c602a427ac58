#pragma once

#include <cstdint>
#include <initializer_list>

#include "model/verdict.hpp"

namespace tileproof {

// Some of a game's shortcuts, and at first none.
//
// A shortcut leaves out moves or positions on the strength of an argument about the rules, and a rule that
// the argument overlooks would give a false `unsolvable`. So each game has one function, `sound_shortcuts`,
// that switches them on for a board, and nothing takes a shortcut without asking it. With none, all still
// works by single forward moves.
template <class Shortcut>
class ShortcutSet {
 public:
  ShortcutSet() = default;
  ShortcutSet(std::initializer_list<Shortcut> shortcuts) {
    for (const Shortcut shortcut : shortcuts) add(shortcut);
  }

  static ShortcutSet all() {
    ShortcutSet set;
    set.bits_ = ~std::uint32_t{0};
    return set;
  }

  void add(Shortcut shortcut) { bits_ |= bit_of(shortcut); }
  [[nodiscard]] bool has(Shortcut shortcut) const { return (bits_ & bit_of(shortcut)) != 0; }

  friend ShortcutSet operator&(ShortcutSet a, ShortcutSet b) {
    a.bits_ &= b.bits_;
    return a;
  }
  bool operator==(const ShortcutSet&) const = default;

 private:
  static std::uint32_t bit_of(Shortcut shortcut) { return std::uint32_t{1} << static_cast<int>(shortcut); }

  std::uint32_t bits_ = 0;
};

// Those of `wanted` that are sound for the board.
template <class GameBoard, class Shortcut>
ShortcutSet<Shortcut> usable_shortcuts(const GameBoard& board, ShortcutSet<Shortcut> wanted) {
  return sound_shortcuts(board) & wanted;
}

// The same for a search, which takes none with the plain engine.
template <class GameBoard, class Shortcut>
ShortcutSet<Shortcut> usable_shortcuts(const GameBoard& board, ShortcutSet<Shortcut> wanted, Engine engine) {
  if (engine == Engine::plain) return {};
  return usable_shortcuts(board, wanted);
}

}  // namespace tileproof
