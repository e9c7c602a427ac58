#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>

#include "tasks/listener.hpp"

namespace tileproof {

// Results on standard output; warnings and progress on standard error. On a terminal, progress is one line
// that is redrawn. In a log it is a plain line now and then.
class Console {
 public:
  Console() = default;
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console();

  void print(std::string_view line);
  void write(std::string_view text);
  void note(std::string_view line);

  // Passes on warnings, and shows progress as "`doing`: 3 of 10".
  Listener listener(std::string doing);

 private:
  void tick(const std::stop_token& stop);
  void clear_progress();

  std::mutex mutex_;
  std::condition_variable_any wake_;
  std::string doing_;
  std::size_t done_ = 0;
  std::size_t total_ = 0;
  bool showing_ = false;
  std::jthread ticker_;
};

}  // namespace tileproof
