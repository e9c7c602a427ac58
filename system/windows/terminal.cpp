#include "system/terminal.hpp"

#include <array>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include "system/windows/win32.hpp"

// A console is read and written in UTF-16, so that its code page does not matter. Pipes and files get UTF-8.
namespace tileproof {
namespace {

HANDLE standard_handle(Stream stream) {
  if (stream == Stream::input) return GetStdHandle(STD_INPUT_HANDLE);
  return GetStdHandle(stream == Stream::output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

std::optional<DWORD> console_mode(Stream stream) {
  DWORD mode = 0;
  if (GetConsoleMode(standard_handle(stream), &mode) == 0) return std::nullopt;
  return mode;
}

// Empty at the end, which Ctrl-Z marks on a console.
std::string read_typed() {
  constexpr DWORD most = 4096;
  constexpr wchar_t control_z = 0x1A;
  HANDLE input = standard_handle(Stream::input);
  DWORD got = 0;
  if (console_mode(Stream::input)) {
    std::array<wchar_t, most> letters{};
    ReadConsoleW(input, letters.data(), most, &got, nullptr);
    return letters[0] == control_z ? "" : win32::narrow({letters.data(), got});
  }
  std::array<char, most> bytes{};
  ReadFile(input, bytes.data(), most, &got, nullptr);
  return {bytes.data(), got};
}

// Then the handler of `start_process` ends the program.
BOOL WINAPI reset_colour(DWORD /*event*/) {
  write_to(Stream::output, "\x1b[0m\n");
  return FALSE;
}

}  // namespace

bool is_terminal(Stream stream) {
  const std::optional<DWORD> mode = console_mode(stream);
  if (!mode || stream == Stream::input) return mode.has_value();
  return SetConsoleMode(standard_handle(stream), *mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

bool write_to(Stream stream, std::string_view text) {
  if (!console_mode(stream)) return win32::write_all(standard_handle(stream), text);
  const std::wstring letters = win32::wide(text);
  DWORD written = 0;
  return WriteConsoleW(standard_handle(stream), letters.data(), static_cast<DWORD>(letters.size()), &written,
                       nullptr) != 0;
}

void reset_colour_on_interrupt() { SetConsoleCtrlHandler(reset_colour, TRUE); }

// No call waits for a console's line, a pipe and a wake-up alike. So a thread reads, a block ahead.
struct TypedInput::Waiting {
  std::mutex mutex;
  std::condition_variable changed;
  std::optional<std::string> typed;
  bool is_woken = false;
};

TypedInput::TypedInput() : waiting_(std::make_shared<Waiting>()) {
  std::thread([waiting = waiting_] {
    for (bool has_ended = false; !has_ended;) {
      std::string typed = read_typed();
      has_ended = typed.empty();
      std::unique_lock lock(waiting->mutex);
      waiting->changed.wait(lock, [&] { return !waiting->typed; });
      waiting->typed = std::move(typed);
      waiting->changed.notify_all();
    }
  }).detach();
}

TypedInput::~TypedInput() = default;

void TypedInput::wake() const {
  const std::scoped_lock lock(waiting_->mutex);
  waiting_->is_woken = true;
  waiting_->changed.notify_all();
}

std::optional<std::string> TypedInput::wait() {
  std::unique_lock lock(waiting_->mutex);
  waiting_->changed.wait(lock, [&] { return waiting_->typed || waiting_->is_woken; });
  if (!waiting_->typed) waiting_->is_woken = false;
  waiting_->changed.notify_all();
  return std::exchange(waiting_->typed, std::nullopt);
}

}  // namespace tileproof
