#pragma once

#include <vector>

#include "model/result.hpp"
#include "tasks/grade.hpp"

// A layout among the levels of `verify`, a report or a pack. Its verdict is that of the deals that it names,
// and its result then shows one of them.
namespace tileproof {

// The seeds that it lists, or else the one that its stored difficulty claims to be solvable.
std::vector<DealSeed> own_seeds(const Level& layout);

// The verdict on a layout that cannot be won, however it is dealt.
std::optional<Decision> flaw_in_every_deal(const Level& level);

// By the worst of its own seeds. One that has none is solvable if a deal of the sample is, and else unknown,
// since no sample shows that all its deals are dead.
void decide_layout(LevelResult& result, const SearchOptions& search, const std::optional<Deals>& sample = {});

// Gives each seed that a decided layout lists its pass rate.
void rate_listed_deals(LevelResult& result, const Grading& grading);

// Puts the deal that its decision is about in the layout's place.
void show_deal(LevelResult& result);

}  // namespace tileproof
