#pragma once

#include <string>
#include <variant>
#include <vector>

#include "model/edge/plan.hpp"
#include "model/link/plan.hpp"
#include "model/match3/plan.hpp"
#include "model/stack/plan.hpp"

// The games. Each stage has a games.hpp like this one, which says what a game must supply to it.
//
// A board has the name of its `game`, its `rules`, its `Plan`, and `Traits` as traits.hpp describes them.
// Each game supplies `tile_kinds`, `set_tile_kinds`, `describe_tile`, `describe_rules`, `verdict_caveat`,
// `likely_slips`, `canonical_text` and `dial_of`.
//
// - The board of a game won by clearing also has a `group_size()` and a `layer_of(tile)`, and its game
//   supplies `has_blockers`, `without_blockers` and `blockers_of`. Its plan lists its `blocker_sorts`.
// - A game with a goal also supplies `takes_deal_seed` and `deal_onto`.
namespace tileproof {

using Board = std::variant<StackBoard, LinkBoard, Match3Board, EdgeBoard>;

template <class... Boards>
std::variant<typename Boards::Plan...> plans_for(const std::variant<Boards...>& board);

// What a chapter of a spec says that is its game's own. Each has `rules`: an empty board, played as the spec
// says.
using Plan = decltype(plans_for(Board()));

// Each game supplies these for its own board. Without the deleted forms, a board that lacked one would turn
// into a `Board`, and the function of that name in level.hpp would call itself for ever.
template <class B>
std::vector<std::string> tile_kinds(const B& board) = delete;
template <class B>
std::string describe_rules(const B& board) = delete;
template <class B>
std::string verdict_caveat(const B& board) = delete;
template <class B>
Warnings likely_slips(const B& board) = delete;
template <class B>
bool has_blockers(const B& board) = delete;

}  // namespace tileproof
