#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace tileproof {

// Calls `tick` on a thread of its own, after each wait of so many seconds, until it is destroyed or `tick`
// returns false. Apple's library has long lacked std::jthread.
class Ticker {
 public:
  Ticker(double seconds, std::function<bool()> tick)
      : thread_([this, wait = std::chrono::duration<double>(seconds), tick = std::move(tick)] {
          while (!is_stopped_within(wait) && tick()) continue;
        }) {}
  Ticker(const Ticker&) = delete;
  Ticker& operator=(const Ticker&) = delete;

  ~Ticker() {
    {
      const std::scoped_lock lock(mutex_);
      is_stopped_ = true;
    }
    stopped_.notify_one();
    thread_.join();
  }

 private:
  bool is_stopped_within(std::chrono::duration<double> wait) {
    std::unique_lock lock(mutex_);
    return stopped_.wait_for(lock, wait, [this] { return is_stopped_; });
  }

  std::mutex mutex_;
  std::condition_variable stopped_;
  bool is_stopped_ = false;
  std::thread thread_;
};

}  // namespace tileproof
