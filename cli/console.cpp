#include "cli/console.hpp"

#include <fmt/format.h>

#include <utility>

#include "model/error.hpp"
#include "model/support/text.hpp"
#include "system/terminal.hpp"

namespace tileproof {

Console::~Console() {
  ticker_.reset();
  clear_progress();
}

void Console::clear_progress() {
  if (std::exchange(showing_, false)) write_to(Stream::error, "\r\x1b[K");
}

void Console::write(std::string_view text) {
  const std::scoped_lock lock(mutex_);
  clear_progress();
  if (!write_to(Stream::output, text)) throw InputError("cannot write to standard output");
}

void Console::print(std::string_view line) { write(std::string(line) + "\n"); }

void Console::note(std::string_view line) {
  const std::scoped_lock lock(mutex_);
  clear_progress();
  write_to(Stream::error, printable(line) + "\n");
}

Listener Console::listener(std::string doing) {
  doing_ = std::move(doing);
  return {.warning = [this](const std::string& text) { note("warning: " + text); },
          .progress =
              [this](std::size_t done, std::size_t total) {
                const std::scoped_lock lock(mutex_);
                done_ = done;
                total_ = total;
                if (!ticker_) start_ticking();
              }};
}

namespace {

struct Progress {
  double seconds = 0;
  std::size_t done = 0;
};

// At the pace between the two.
std::string time_left(Progress before, Progress now, std::size_t total) {
  if (now.done <= before.done) return "";
  const double left = (now.seconds - before.seconds) * static_cast<double>(total - now.done) /
                      static_cast<double>(now.done - before.done);
  if (left < 90) return fmt::format(", about {:.0f} s left", left);
  return left < 90 * 60 ? fmt::format(", about {:.0f} min left", left / 60)
                        : fmt::format(", about {:.1f} h left", left / 3600);
}

}  // namespace

// The pace is that of the last half of the time or more, since levels that are taken over come at once.
void Console::start_ticking() {
  const bool terminal = is_terminal(Stream::error);
  const auto start = std::chrono::steady_clock::now();
  ticker_.emplace(
      terminal ? 0.25 : 5, [this, terminal, start, older = Progress(), newer = Progress()]() mutable {
        const std::scoped_lock lock(mutex_);
        if (done_ == total_) return true;
        const Progress now{std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
                           done_};
        if (now.seconds >= 2 * newer.seconds || now.done < newer.done) older = std::exchange(newer, now);
        if (older.seconds == 0) older = now;
        const std::string line = fmt::format("{}: {} of {}, {:.0f} s{}", doing_, done_, total_, now.seconds,
                                             time_left(older, now, total_));
        write_to(Stream::error, terminal ? "\r" + line + "\x1b[K" : line + "\n");
        showing_ = terminal;
        return true;
      });
}

}  // namespace tileproof
