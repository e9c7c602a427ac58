#pragma once

#include <algorithm>

#include "store/cpu_quota.hpp"
#include "system/threads.hpp"

namespace tileproof {

// All cores, or fewer under a container's quota, which the oneTBB of Debian 12 does not read. More threads
// than that would share its time, and each level's --timeout would run out the sooner.
inline int default_jobs() {
  const int cores = core_count();
  return std::min(cores, cpu_quota().value_or(cores));
}

}  // namespace tileproof
