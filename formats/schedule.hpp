#pragma once

#include <vector>

#include "model/schedule.hpp"

// The values of a spec that follow the campaign. They are found before a chapter is read, and each is
// replaced by what it gives one level. So no game's reader knows of them, and any number or rule can have
// one.
namespace tileproof {

// Those under one of a chapter's keys, such as `layout`. Turns are counted from the level `from`.
std::vector<Schedule> find_schedules(const Tree& section, int from);

// The map of a chapter's keys, with each schedule replaced by its value at this level.
Tree with_values_at(int level, Tree chapter, const std::vector<Schedule>& schedules);

}  // namespace tileproof
