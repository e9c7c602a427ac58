#pragma once

#include <optional>
#include <vector>

#include "rules/link/state.hpp"
#include "solver/meter.hpp"

namespace tileproof {

// For each kind, the pairs of its tiles that could ever be removed together: those that link on a board with
// nothing on it but its walls. It holds only without gravity.
struct SameKindGraph {
  std::vector<TilePair> pairs;
  std::vector<int> first;  // where each kind's pairs start, and then their end

  // The tiles of a kind that cannot all be given partners, if there is such a kind.
  std::vector<int> unmatchable;

  // Nothing if there would be too many pairs, or the budget runs out.
  static std::optional<SameKindGraph> of(const LinkBoard& board, const KindIndex& kinds, Meter& meter);
};

}  // namespace tileproof
