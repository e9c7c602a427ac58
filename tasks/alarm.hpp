#pragma once

#include <atomic>
#include <cmath>
#include <mutex>
#include <optional>

#include "system/ticker.hpp"

namespace tileproof {

// A flag that is set so many seconds after the first call of `start`, to cancel work with.
class Alarm {
 public:
  explicit Alarm(double seconds) : seconds_(seconds) {}

  // Returns the flag, or `other` if the time has no end. Any thread may call it.
  const std::atomic<bool>* start(const std::atomic<bool>* other) {
    if (std::isinf(seconds_)) return other;
    const auto ring = [this] {
      has_rung_ = true;
      return false;
    };
    std::call_once(started_, [&] { clock_.emplace(seconds_, ring); });
    return &has_rung_;
  }

  [[nodiscard]] bool has_rung() const { return has_rung_; }

 private:
  double seconds_;
  std::atomic<bool> has_rung_ = false;
  std::once_flag started_;
  std::optional<Ticker> clock_;
};

}  // namespace tileproof
