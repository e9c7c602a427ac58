#include "cli/console.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>
#include <utility>

#include "model/error.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

void put(std::string_view text, std::FILE* stream) {
  const bool written =
      std::fwrite(text.data(), 1, text.size(), stream) == text.size() && std::fflush(stream) == 0;
  if (!written && stream == stdout) throw InputError("cannot write to standard output");
}

}  // namespace

Console::~Console() {
  ticker_.request_stop();
  const std::scoped_lock lock(mutex_);
  clear_progress();
}

void Console::clear_progress() {
  if (std::exchange(showing_, false)) std::fputs("\r\x1b[K", stderr);
}

void Console::write(std::string_view text) {
  const std::scoped_lock lock(mutex_);
  clear_progress();
  put(text, stdout);
}

void Console::print(std::string_view line) { write(std::string(line) + "\n"); }

void Console::note(std::string_view line) {
  const std::scoped_lock lock(mutex_);
  clear_progress();
  put(printable(line) + "\n", stderr);
}

Listener Console::listener(std::string doing) {
  doing_ = std::move(doing);
  return {.warning = [this](const std::string& text) { note("warning: " + text); },
          .progress =
              [this](std::size_t done, std::size_t total) {
                const std::scoped_lock lock(mutex_);
                done_ = done;
                total_ = total;
                if (!ticker_.joinable())
                  ticker_ = std::jthread([this](const std::stop_token& stop) { tick(stop); });
              }};
}

void Console::tick(const std::stop_token& stop) {
  using namespace std::chrono_literals;
  const bool terminal = isatty(STDERR_FILENO) != 0;
  const auto start = std::chrono::steady_clock::now();
  std::unique_lock lock(mutex_);
  while (!wake_.wait_for(lock, stop, terminal ? 250ms : 5000ms, [&] { return stop.stop_requested(); })) {
    if (done_ == total_) continue;
    const std::string line = fmt::format("{}: {} of {}, {} s", doing_, done_, total_,
                                         (std::chrono::steady_clock::now() - start) / 1s);
    put(terminal ? "\r" + line + "\x1b[K" : line + "\n", stderr);
    showing_ = terminal;
  }
}

}  // namespace tileproof
