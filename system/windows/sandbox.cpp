#include "system/sandbox.hpp"

#include <array>
#include <atomic>
#include <cstdlib>
#include <mutex>
#include <thread>

#include "model/error.hpp"
#include "system/process.hpp"
#include "system/sandbox_channel.hpp"
#include "system/windows/win32.hpp"
// It needs windows.h.
#include <psapi.h>

// The sandbox is tileproof.exe, started again with pipes for its standard streams. Its first messages are its
// budget and its program. A thread of its own watches it, so it ends even if this process is killed.
namespace tileproof {
namespace {

constexpr std::string_view sandbox_argument = "--be-a-sandbox";

struct Pipes {
  win32::Handle in;
  win32::Handle out;

  [[nodiscard]] bool send(std::string_view bytes) const { return win32::write_all(out.get(), bytes); }

  std::size_t receive(char* to, std::size_t most) const {
    DWORD got = 0;
    return ReadFile(in.get(), to, static_cast<DWORD>(most), &got, nullptr) != 0 ? got : 0;
  }
};

[[noreturn]] void end_sandbox(Sandbox::End end) {
  TerminateProcess(GetCurrentProcess(), sandbox::exit_code_of(end));
  std::abort();
}

double processor_seconds() {
  constexpr double ticks_a_second = 1e7;
  FILETIME unused{};
  FILETIME user{};
  GetProcessTimes(GetCurrentProcess(), &unused, &unused, &unused, &user);
  return static_cast<double>(std::uint64_t{user.dwHighDateTime} << 32 | user.dwLowDateTime) / ticks_a_second;
}

std::size_t peak_bytes() {
  PROCESS_MEMORY_COUNTERS counters{};
  GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
  return counters.PeakWorkingSetSize;
}

// `question` numbers the one that is being answered from 1, and is 0 between two.
[[noreturn]] void watch_budget(Sandbox::Budget budget, const std::atomic<int>& question) {
  const std::size_t most_bytes = peak_bytes() + budget.bytes;
  const int most_slices = budget.seconds * sandbox::slices_a_second * sandbox::clock_over_processor_time;
  for (;;) {
    const int watched = question;
    const double start = processor_seconds();
    for (int slices = 0; question == watched; ++slices) {
      if (watched != 0 && (processor_seconds() - start > budget.seconds || slices > most_slices))
        end_sandbox(Sandbox::End::out_of_time);
      if (peak_bytes() > most_bytes) end_sandbox(Sandbox::End::out_of_memory);
      Sleep(1000 / sandbox::slices_a_second);
    }
  }
}

InputError cannot_start_tool(const Path& tool) {
  return InputError("cannot start a process for the program, which needs " + path_text(tool));
}

void open_pipe(win32::Handle& read_end, win32::Handle& write_end) {
  std::array<HANDLE, 2> ends{};
  if (CreatePipe(ends.data(), &ends[1], nullptr, 0) == 0)
    throw InputError("cannot open a pipe to the program");
  read_end.reset(ends[0]);
  write_end.reset(ends[1]);
}

// Returns its process. One sandbox must not inherit another's pipes, or the end of that one would go unseen.
win32::Handle start_tool(Pipes& ours) {
  static std::mutex inheriting;
  const std::scoped_lock lock(inheriting);
  Pipes theirs;
  open_pipe(theirs.in, ours.out);
  open_pipe(ours.in, theirs.out);
  for (HANDLE end : {theirs.in.get(), theirs.out.get()})
    SetHandleInformation(end, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);

  const Path tool = own_folder() / "tileproof.exe";
  std::wstring command = L"tileproof " + win32::wide(sandbox_argument);
  STARTUPINFOW streams{.cb = sizeof streams,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = theirs.in.get(),
                       .hStdOutput = theirs.out.get()};
  PROCESS_INFORMATION started{};
  if (CreateProcessW(tool.c_str(), command.data(), nullptr, nullptr, TRUE, DETACHED_PROCESS, nullptr, nullptr,
                     &streams, &started) == 0)
    throw cannot_start_tool(tool);
  CloseHandle(started.hThread);
  return win32::Handle(started.hProcess);
}

}  // namespace

struct Sandbox::Inside {
  Pipes pipes;
  win32::Handle process = start_tool(pipes);
};

// If these cannot be sent, neither can the first question.
Sandbox::Sandbox(Starter /*start*/, const std::string& program, Budget budget)
    : inside_(std::make_unique<Inside>()) {
  sandbox::send_message(inside_->pipes, {reinterpret_cast<const char*>(&budget), sizeof budget});
  sandbox::send_message(inside_->pipes, program);
}

Sandbox::~Sandbox() { TerminateProcess(inside_->process.get(), 0); }

Sandbox::Reply Sandbox::ask(std::string_view question) {
  return sandbox::ask(inside_->pipes, question, [this] {
    DWORD code = 0;
    WaitForSingleObject(inside_->process.get(), INFINITE);
    GetExitCodeProcess(inside_->process.get(), &code);
    return sandbox::end_of(static_cast<int>(code));
  });
}

void Sandbox::end_out_of_memory() { end_sandbox(End::out_of_memory); }

void Sandbox::serve_if_asked(const std::vector<std::string>& arguments, Starter start) {
  if (arguments.size() != 1 || arguments[0] != sandbox_argument) return;
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
  SetUnhandledExceptionFilter([](EXCEPTION_POINTERS* /*crash*/) -> LONG { end_sandbox(End::crashed); });
  *_environ = nullptr;

  const Pipes pipes{win32::Handle(GetStdHandle(STD_INPUT_HANDLE)),
                    win32::Handle(GetStdHandle(STD_OUTPUT_HANDLE))};
  const std::optional<std::string> budget_bytes = sandbox::receive_message(pipes);
  const std::optional<std::string> program = sandbox::receive_message(pipes);
  Budget budget;
  if (!budget_bytes || budget_bytes->size() != sizeof budget || !program) end_sandbox(End::crashed);
  std::memcpy(&budget, budget_bytes->data(), sizeof budget);

  std::atomic<int> question = 0;
  int questions = 0;
  std::thread([&] { watch_budget(budget, question); }).detach();
  end_sandbox(sandbox::serve(pipes, start, *program,
                             [&](bool is_answering) { question = is_answering ? ++questions : 0; }));
}

}  // namespace tileproof
