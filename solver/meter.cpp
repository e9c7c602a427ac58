#include "solver/meter.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tileproof {

bool Meter::spend(std::uint64_t nodes) {
  const std::uint64_t total = nodes_.fetch_add(nodes, std::memory_order_relaxed) + nodes;
  if (options_.progress != nullptr) options_.progress->fetch_add(nodes, std::memory_order_relaxed);
  if (total >= options_.nodes || seconds() >= options_.seconds || cancelled()) stop();
  return !stopped();
}

double Meter::seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

SearchOptions Meter::remainder() const {
  SearchOptions rest = options_;
  rest.nodes -= std::min(rest.nodes, nodes());
  rest.seconds -= seconds();
  rest.progress = nullptr;
  return rest;
}

SearchOptions Meter::half() const {
  SearchOptions options = remainder();
  options.nodes /= 2;
  options.seconds /= 2;
  return options;
}

SearchOptions Meter::part(std::uint64_t nodes) const {
  SearchOptions options = remainder();
  options.nodes = std::min(options.nodes, nodes);
  return options;
}

std::string Meter::shortage() const {
  if (cancelled()) return "the search was cancelled";
  if (nodes() >= options_.nodes)
    return fmt::format("the budget of {} nodes ran out (--nodes)", options_.nodes);
  return fmt::format("the time budget of {} s ran out (--timeout)", options_.seconds);
}

}  // namespace tileproof
