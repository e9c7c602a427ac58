#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace tileproof {

// Lines from standard input, in a wait that another thread can interrupt.
// The terminal stays in its ordinary line mode, so there is nothing to restore however the program ends.
class Keyboard {
 public:
  enum class Event : std::uint8_t { line, woken, end };

  Keyboard();
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;
  ~Keyboard();

  Event wait(std::string& line);
  void wake() const;

 private:
  std::array<int, 2> pipe_{};
  std::string buffer_;
  bool ended_ = false;
};

}  // namespace tileproof
