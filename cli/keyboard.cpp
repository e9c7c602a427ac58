#include "cli/keyboard.hpp"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace tileproof {

Keyboard::Keyboard() {
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, pipe_.data()) != 0)
    throw std::system_error(errno, std::generic_category());
}

Keyboard::~Keyboard() {
  for (const int end : pipe_) close(end);
}

// If this finds no room, a wake-up is waiting already.
void Keyboard::wake() const { send(pipe_[1], "!", 1, MSG_DONTWAIT); }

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

    std::array sources{pollfd{STDIN_FILENO, POLLIN, 0}, pollfd{pipe_[0], POLLIN, 0}};
    if (poll(sources.data(), sources.size(), -1) < 0) continue;
    const bool typed = sources[0].revents != 0;
    std::array<char, 512> block{};
    const ssize_t got = read(typed ? STDIN_FILENO : pipe_[0], block.data(), block.size());
    if (!typed) return Event::woken;
    ended_ = got == 0 || (got < 0 && errno != EINTR);
    if (got > 0) buffer_.append(block.data(), got);
  }
}

}  // namespace tileproof
