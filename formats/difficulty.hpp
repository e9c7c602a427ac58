#pragma once

#include "formats/fields.hpp"
#include "model/aim.hpp"
#include "model/level.hpp"

namespace tileproof {

// A time limit's `by_dial` is written in steps of so many. One for every second would be most of the file.
constexpr int seconds_a_setting = 5;

Tree pass_rate_tree(const PassRate& rate);
Tree deals_tree(const Deals& deals);
Tree difficulty_tree(const Difficulty& difficulty, const std::optional<Target>& target);

// Whether a stored `difficulty` says that the deal is no fair shuffle.
bool was_pushed(const Tree& difficulty);

// Of a layout's sampled deals, or 0.
double dead_share_in(const Tree& difficulty);

// The seed that a layout's stored `difficulty` claims to be solvable, if any.
std::optional<DealSeed> solvable_seed_in(const Tree& difficulty);

// The `target` that `difficulty_tree` writes.
Target read_target(const Tree& value);

// The `difficulty` of a spec for this game.
Aim read_aim(const Tree& value, const Board& game);

// Refuses a target that games under these conditions do not measure.
void require_measured(const Target& target, const Conditions& conditions, Place place);

// Applies the `boosters` and `time_limit` among the fields.
void read_conditions(const Fields& fields, Conditions& conditions);

}  // namespace tileproof
