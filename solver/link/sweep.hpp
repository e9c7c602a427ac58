#pragma once

#include <numeric>
#include <optional>
#include <vector>

#include "model/random.hpp"
#include "rules/link/position.hpp"
#include "solver/link/shortcuts.hpp"
#include "solver/meter.hpp"
#include "solver/puzzle.hpp"

namespace tileproof {

// A scout that never looks back: it goes round the kinds in a random order and takes the moves it meets. It
// wins most loose boards, and on a huge one it is the only engine that need not list all the moves before
// each.
template <class Line>
Finding<TilePair> sweep(LinkState<Line> state, LinkShortcuts shortcuts, Random& random, Meter& meter) {
  const int lot = Meter::lot_for(state.size());
  std::vector<int> kinds(state.kinds());
  std::iota(kinds.begin(), kinds.end(), 0);
  random.shuffle(kinds);
  Finding<TilePair> finding;
  for (std::size_t played = 0; !kinds.empty(); played = finding.steps.size()) {
    for (const int kind : kinds) {
      std::optional<TilePair> move;
      if (shortcuts.has(LinkShortcut::safe_moves)) move = safe_move(state, kind);
      if (!move) move = state.find_move(kind);
      for (; move; move = state.find_move(kind)) {
        state.remove(*move);
        finding.steps.push_back(*move);
        if (finding.steps.size() % lot == 0 && !meter.spend(lot)) return {};
      }
    }
    if (finding.steps.size() == played) break;
    std::erase_if(kinds, [&](int kind) { return state.tiles_of(kind).empty(); });
  }
  meter.spend(finding.steps.size() % lot + 1);
  if (state.left() == 0) finding.verdict = Verdict::solvable;
  return finding;
}

}  // namespace tileproof
