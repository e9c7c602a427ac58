#pragma once

#include <chrono>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "system/ticker.hpp"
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
  void start_ticking();
  void clear_progress();

  std::mutex mutex_;
  std::string doing_;
  std::size_t done_ = 0;
  std::size_t total_ = 0;
  bool showing_ = false;
  std::optional<Ticker> ticker_;
};

}  // namespace tileproof
