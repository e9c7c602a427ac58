#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <string>

#include "model/verdict.hpp"

namespace tileproof {

// The budget of one search, shared by all its engines and threads.
class Meter {
 public:
  // Engines report their nodes in lots of about this size, since each report reads the clock.
  static constexpr int lot = 64;

  // On a huge board one node takes long.
  static constexpr int lot_for(std::size_t tiles) { return tiles > 1024 ? 1 : lot; }

  explicit Meter(const SearchOptions& options) : options_(options) {}

  // Counts nodes, and says whether the search may go on.
  bool spend(std::uint64_t nodes);

  // Ends the search, because some engine has the answer.
  void stop() { stopped_.store(true, std::memory_order_relaxed); }

  [[nodiscard]] bool stopped() const { return stopped_.load(std::memory_order_relaxed); }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_.load(); }
  [[nodiscard]] double seconds() const;
  [[nodiscard]] const SearchOptions& options() const { return options_; }

  // The options for a further search within the same budget, whose nodes the caller then spends here.
  [[nodiscard]] SearchOptions remainder() const;

  // The same, for a search that must leave something for the next.
  [[nodiscard]] SearchOptions half() const;

  // The same, for one of so many nodes at most.
  [[nodiscard]] SearchOptions part(std::uint64_t nodes) const;

  // Which budget ran out.
  [[nodiscard]] std::string shortage() const;

 private:
  [[nodiscard]] bool cancelled() const { return options_.cancel != nullptr && options_.cancel->load(); }

  SearchOptions options_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<bool> stopped_ = false;
};

}  // namespace tileproof
