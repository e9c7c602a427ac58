#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <optional>
#include <thread>

#include "model/verdict.hpp"

namespace tileproof {

// Decides one position at a time on a thread of its own.
class Oracle {
 public:
  // `answered` is called on that thread whenever a search ends.
  Oracle(const SearchOptions& search, std::function<void()> answered)
      : search_(search), answered_(std::move(answered)) {}
  Oracle(const Oracle&) = delete;
  Oracle& operator=(const Oracle&) = delete;
  ~Oracle() { stop(); }

  // Drops the last question.
  void ask(Board board, Moves moves);

  // Nothing while the search goes on, unless `wait`.
  [[nodiscard]] std::optional<Decision> answer(bool wait = false) const;

 private:
  void stop();

  SearchOptions search_;
  std::function<void()> answered_;
  std::atomic<bool> cancel_ = false;
  std::shared_future<Decision> answer_;
  std::thread thread_;
};

}  // namespace tileproof
