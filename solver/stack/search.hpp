#pragma once

#include <optional>

#include "model/kinds.hpp"
#include "model/proof.hpp"
#include "model/result.hpp"
#include "model/verdict.hpp"
#include "solver/attempt.hpp"
#include "solver/meter.hpp"
#include "solver/stack/shortcuts.hpp"
#include "solver/stack/standing.hpp"

namespace tileproof {

// Searches on from `played`, which is legal and has not ended the game. Every kind's count can be cleared.
Decision search(const StackBoard& board, const KindIndex& kinds, const Moves& played, Meter& meter,
                StackShortcuts wanted = StackShortcuts::all());

// The same from a game that may have used boosters.
Decision search_from(const StackStanding& standing, const KindIndex& kinds, Meter& meter,
                     StackShortcuts wanted = StackShortcuts::all());

// The same within another search: for so many nodes, on one thread, and in one of so many parts of its
// memory.
Decision search_aside(const StackStanding& standing, const KindIndex& kinds, std::int64_t nodes,
                      std::size_t memory_parts, Meter& meter);

// As `search`, by the one complete search that the shortcuts lead to, so that no scout or other search can
// find a win first and hide a false refutation.
Decision search_alone(const StackBoard& board, const KindIndex& kinds, const Moves& played, Meter& meter,
                      StackShortcuts wanted);

std::optional<Proof> prove_dead(const StackBoard& board, const KindIndex& kinds, Meter& meter,
                                StackShortcuts wanted = StackShortcuts::all());

Attempt attempt(const StackBoard& board, Meter& meter, StackShortcuts wanted = StackShortcuts::all());
Attempt attempt_from(const StackStanding& standing, const KindIndex& kinds, Meter& meter,
                     StackShortcuts wanted = StackShortcuts::all());

// Whether the board can be won with these boosters. A solution has their words among its moves, and is not
// yet replayed.
Decision search_with_boosters(const StackBoard& board, const KindIndex& kinds, TrayBoosters boosters,
                              Meter& meter);

// For a report, the smallest tray that would save a dead level.
void add_findings(const StackBoard& board, LevelResult& result, const SearchOptions& options, Detail detail);

}  // namespace tileproof
