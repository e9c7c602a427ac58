#include "system/terminal.hpp"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>

namespace tileproof {
namespace {

extern "C" void leave_cleanly(int signal) {
  static constexpr char reset[] = "\x1b[0m\n";
  [[maybe_unused]] const ssize_t written = write(STDOUT_FILENO, reset, sizeof reset - 1);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) != 0; }

bool write_to(Stream stream, std::string_view text) {
  std::FILE* const file = stream == Stream::output ? stdout : stderr;
  return std::fwrite(text.data(), 1, text.size(), file) == text.size() && std::fflush(file) == 0;
}

void reset_colour_on_interrupt() {
  std::signal(SIGINT, leave_cleanly);
  std::signal(SIGTERM, leave_cleanly);
}

struct TypedInput::Waiting {
  std::array<int, 2> wake_ups{};  // the two ends of a pipe for them
};

TypedInput::TypedInput() : waiting_(std::make_shared<Waiting>()) {
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, waiting_->wake_ups.data()) != 0)
    throw std::system_error(errno, std::generic_category());
}

TypedInput::~TypedInput() {
  for (const int end : waiting_->wake_ups) close(end);
}

// If this finds no room, a wake-up is waiting already.
void TypedInput::wake() const { send(waiting_->wake_ups[1], "!", 1, MSG_DONTWAIT); }

std::optional<std::string> TypedInput::wait() {
  for (;;) {
    std::array sources{pollfd{STDIN_FILENO, POLLIN, 0}, pollfd{waiting_->wake_ups[0], POLLIN, 0}};
    if (poll(sources.data(), sources.size(), -1) < 0) continue;
    const bool is_typed = sources[0].revents != 0;
    std::array<char, 512> block{};
    const ssize_t got = read(sources[is_typed ? 0 : 1].fd, block.data(), block.size());
    if (!is_typed) return std::nullopt;
    if (got >= 0) return std::string(block.data(), got);
    if (errno != EINTR) return "";
  }
}

}  // namespace tileproof
