#pragma once

#include <cstdint>
#include <string>

#include "system/terminal.hpp"

namespace tileproof {

// Lines from standard input, in a wait that another thread can interrupt.
class Keyboard {
 public:
  enum class Event : std::uint8_t { line, woken, end };

  Event wait(std::string& line);
  void wake() const { input_.wake(); }

 private:
  TypedInput input_;
  std::string buffer_;
  bool ended_ = false;
};

}  // namespace tileproof
