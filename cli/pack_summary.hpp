#pragma once

#include <fmt/format.h>

#include "cli/console.hpp"
#include "model/support/text.hpp"
#include "tasks/assemble.hpp"

namespace tileproof {

inline Status print_summary(const PackSummary& summary, const Path& pack, Console& console) {
  for (const std::string& shortfall : summary.shortfalls) console.print(printable(shortfall));
  const auto rejected = std::ssize(summary.shortfalls);
  std::string line = fmt::format("{}: {} accepted", path_text(pack),
                                 counted(summary.made + summary.reused - rejected, "level"));
  if (rejected > 0) line += fmt::format(", {} rejected", rejected);
  if (summary.reused > 0) line += fmt::format(" ({} made, {} taken over)", summary.made, summary.reused);
  if (summary.pushed > 0) line += fmt::format("; {} pushed by swaps", counted(summary.pushed, "deal"));
  if (summary.most_dead > 0) {
    line += fmt::format(
        "; up to {:.3g}% of a layout's deals are dead, which 'max_dead' or 'deal_seeds' can limit",
        100 * summary.most_dead);
  }
  console.print(printable(line + "; see " + path_text(pack / "report.html")));
  return rejected > 0 ? Status::failed : Status::ok;
}

}  // namespace tileproof
