#include "system/sandbox.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <utility>

#ifdef __APPLE__
#include <crt_externs.h>
#endif

#include "model/error.hpp"
#include "system/sandbox_channel.hpp"

// The sandbox is a copy of this process, and watches itself. A timer interrupts it after each slice of
// processor time, to count the slices and look at its memory, so it ends even if this process is killed. A
// limit on its address space would not do: it inherits all that our threads, or a sanitizer, have reserved.
namespace tileproof {
namespace {

#ifdef __APPLE__
constexpr std::size_t peak_unit = 1;
char**& variables() { return *_NSGetEnviron(); }
#else
constexpr std::size_t peak_unit = 1024;
char**& variables() { return environ; }
#endif

// Of the sandbox's process.
std::atomic<int> slices_left;
std::atomic<std::size_t> most_bytes;

[[noreturn]] void end_sandbox(Sandbox::End end) { _exit(sandbox::exit_code_of(end)); }

std::size_t peak_bytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<std::size_t>(usage.ru_maxrss) * peak_unit;
}

void watch_budget(int /*signal*/) {
  if (--slices_left < 0) end_sandbox(Sandbox::End::out_of_time);
  if (peak_bytes() > most_bytes) end_sandbox(Sandbox::End::out_of_memory);
}

struct Channel {
  int socket = -1;

  [[nodiscard]] bool send(std::string_view bytes) const {
    while (!bytes.empty()) {
      const ssize_t sent = ::send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
      if (sent < 0 && errno != EINTR) return false;
      if (sent > 0) bytes.remove_prefix(sent);
    }
    return true;
  }

  std::size_t receive(char* to, std::size_t most) const {
    for (;;) {
      const ssize_t got = read(socket, to, most);
      if (got >= 0) return got;
      if (errno != EINTR) return 0;
    }
  }
};

void close_from(int first) {
#ifdef __GLIBC__
  closefrom(first);
#else
  for (auto file = sysconf(_SC_OPEN_MAX); file >= first; --file) close(static_cast<int>(file));
#endif
}

// Returns the channel under its new number.
Channel shut_in(int socket) {
  static std::array<char*, 1> no_variables{};
  variables() = no_variables.data();

  constexpr int kept = STDERR_FILENO + 1;
  const rlimit none{};
  if (dup2(socket, kept) < 0) end_sandbox(Sandbox::End::crashed);
  close_from(kept + 1);
  for (int standard = 0; standard < kept; ++standard) close(standard);
  if (setrlimit(RLIMIT_NOFILE, &none) != 0 || setrlimit(RLIMIT_CORE, &none) != 0)
    end_sandbox(Sandbox::End::crashed);
  return {kept};
}

void start_watch(Sandbox::Budget budget) {
  slices_left = budget.seconds * sandbox::slices_a_second;
  most_bytes = peak_bytes() + budget.bytes;

  struct sigaction action{};
  action.sa_handler = watch_budget;
  sigaction(SIGPROF, &action, nullptr);
  action.sa_handler = [](int /*signal*/) { end_sandbox(Sandbox::End::out_of_time); };
  sigaction(SIGALRM, &action, nullptr);
  sigset_t none;
  sigemptyset(&none);
  pthread_sigmask(SIG_SETMASK, &none, nullptr);

  constexpr timeval slice{.tv_usec = 1'000'000 / sandbox::slices_a_second};
  constexpr itimerval timer{.it_interval = slice, .it_value = slice};
  setitimer(ITIMER_PROF, &timer, nullptr);
}

// It must never return into the copy of its caller.
[[noreturn]] void serve(int socket, Sandbox::Starter start, const std::string& program,
                        Sandbox::Budget budget) {
  const Channel channel = shut_in(socket);
  start_watch(budget);
  end_sandbox(sandbox::serve(channel, start, program, [&](bool is_answering) {
    slices_left = budget.seconds * sandbox::slices_a_second;
    alarm(is_answering ? budget.seconds * sandbox::clock_over_processor_time : 0);
  }));
}

InputError cannot_start(int code) {
  return InputError("cannot start a process for the program: " + std::generic_category().message(code));
}

}  // namespace

struct Sandbox::Inside {
  int process = -1;
  Channel channel;

  End wait_for_end() {
    const int waited_for = std::exchange(process, -1);
    int status = 0;
    while (waitpid(waited_for, &status, 0) < 0) {
      if (errno != EINTR) return End::crashed;
    }
    return WIFEXITED(status) ? sandbox::end_of(WEXITSTATUS(status)) : End::crashed;
  }
};

Sandbox::Sandbox(Starter start, const std::string& program, Budget budget)
    : inside_(std::make_unique<Inside>()) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) throw cannot_start(errno);
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  *inside_ = {fork(), {ends[0]}};
  if (inside_->process == 0) serve(ends[1], start, program, budget);
  const int code = errno;
  close(ends[1]);
  if (inside_->process > 0) return;
  close(ends[0]);
  throw cannot_start(code);
}

Sandbox::~Sandbox() {
  shutdown(inside_->channel.socket, SHUT_RDWR);
  close(inside_->channel.socket);
  if (inside_->process > 0) inside_->wait_for_end();
}

Sandbox::Reply Sandbox::ask(std::string_view question) {
  return sandbox::ask(inside_->channel, question, [this] { return inside_->wait_for_end(); });
}

void Sandbox::end_out_of_memory() { end_sandbox(End::out_of_memory); }

void Sandbox::serve_if_asked(const std::vector<std::string>& /*arguments*/, Starter /*start*/) {}

}  // namespace tileproof
