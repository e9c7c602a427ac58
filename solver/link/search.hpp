#pragma once

#include <optional>

#include "model/kinds.hpp"
#include "model/proof.hpp"
#include "model/result.hpp"
#include "model/verdict.hpp"
#include "solver/attempt.hpp"
#include "solver/link/shortcuts.hpp"
#include "solver/meter.hpp"

namespace tileproof {

// Searches on from `played`, which is legal and has not won. Every kind's count is even.
Decision search(const LinkBoard& board, const KindIndex& kinds, const Moves& played, Meter& meter,
                LinkShortcuts wanted = LinkShortcuts::all());

// The same from the start, by the one complete search that the shortcuts lead to, so that no scout can find a
// win first and hide a false refutation.
Decision search_alone(const LinkBoard& board, const KindIndex& kinds, Meter& meter, LinkShortcuts wanted);

std::optional<Proof> prove_dead(const LinkBoard& board, const KindIndex& kinds, Meter& meter,
                                LinkShortcuts wanted = LinkShortcuts::all());

Attempt attempt(const LinkBoard& board, Meter& meter, LinkShortcuts wanted = LinkShortcuts::all());

inline void add_findings(const LinkBoard& /*board*/, LevelResult& /*result*/,
                         const SearchOptions& /*options*/, Detail /*detail*/) {}

}  // namespace tileproof
