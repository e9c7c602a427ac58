#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "model/random.hpp"
#include "rules/link/state.hpp"

namespace tileproof {

// A move that clears all that is left of a kind, or starts to, among its last two or four tiles. It loses no
// win where a removal never blocks a path.
template <class Line>
std::optional<TilePair> safe_move(const LinkState<Line>& state, int kind) {
  const std::span<const int> tiles = state.tiles_of(kind);
  if (tiles.size() > 4) return std::nullopt;
  if (tiles.size() <= 2) return state.find_move(kind);
  std::array<int, 4> t{tiles[0], tiles[1], tiles[2], tiles[3]};
  std::ranges::sort(t);
  for (int pairing = 0; pairing < 3; ++pairing) {
    if (state.links(t[0], t[1]) && state.links(t[2], t[3])) return TilePair::of(t[0], t[1]);
    std::rotate(t.begin() + 1, t.begin() + 2, t.end());
  }
  return std::nullopt;
}

// A link game for the search engines. Which tiles are gone and which are frozen decides where the others lie,
// so that is the key.
template <class Line>
class LinkPosition {
 public:
  struct Step {
    int score = 0;
    TilePair pair;
    std::uint64_t hash = 0;

    auto operator<=>(const Step&) const = default;
  };

  // Each `salt` tries the moves in another order.
  LinkPosition(LinkState<Line> state, bool safe_moves, std::uint64_t salt)
      : state_(std::move(state)), safe_moves_(safe_moves), hash_(scramble(salt)) {}

  template <class Emit>
  void steps(const Emit& emit) const {
    for (int kind = 0; safe_moves_ && kind < state_.kinds(); ++kind) {
      if (const auto move = safe_move(state_, kind)) {
        emit(step_of(*move));
        return;
      }
    }
    for (int kind = 0; kind < state_.kinds(); ++kind) {
      state_.offer_moves(kind, [&](TilePair pair) {
        emit(step_of(pair));
        return false;
      });
    }
  }

  void play(const Step& step) {
    state_.remove(step.pair);
    hash_ = step.hash;
  }

  void undo(const Step& step) {
    state_.restore(step.pair);
    hash_ ^= hash_of(step.pair);
  }

  [[nodiscard]] bool won() const { return state_.left() == 0; }
  [[nodiscard]] std::span<const std::uint64_t> key() const { return state_.key(); }

 private:
  static std::uint64_t hash_of(TilePair pair) { return scramble(pair.a + 1) ^ scramble(pair.b + 1); }

  // The last pair of a kind goes first, since it leaves no tile without a partner. Chance does the rest.
  [[nodiscard]] Step step_of(TilePair pair) const {
    const std::uint64_t hash = hash_ ^ hash_of(pair);
    const bool last = state_.tiles_of(state_.kind_of(pair.a)).size() == 2;
    constexpr int chance_bits = 16;
    const int chance = static_cast<int>(scramble(hash) >> (64 - chance_bits));
    const int bonus = last ? 1 << chance_bits : 0;
    return {bonus + chance, pair, hash};
  }

  LinkState<Line> state_;
  bool safe_moves_;
  std::uint64_t hash_;
};

}  // namespace tileproof
