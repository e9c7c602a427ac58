#include "cli/keyboard.hpp"

namespace tileproof {

Keyboard::Event Keyboard::wait(std::string& line) {
  constexpr std::size_t longest_line = 4096;
  for (;;) {
    const std::size_t end = buffer_.find('\n');
    if (end != std::string::npos || buffer_.size() > longest_line || (ended_ && !buffer_.empty())) {
      line = buffer_.substr(0, end);
      buffer_.erase(0, line.size() + 1);
      if (line.starts_with("\xEF\xBB\xBF")) line.erase(0, 3);
      return Event::line;
    }
    if (ended_) return Event::end;

    const std::optional<std::string> typed = input_.wait();
    if (!typed) return Event::woken;
    ended_ = typed->empty();
    buffer_ += *typed;
  }
}

}  // namespace tileproof
