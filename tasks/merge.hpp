#pragma once

#include <string>
#include <vector>

#include "tasks/assemble.hpp"

namespace tileproof {

// Joins all the shards of one pack into the pack that a single run would have made.
PackSummary merge(const std::vector<std::string>& shards, const Path& out, int jobs,
                  const Listener& listener);

}  // namespace tileproof
