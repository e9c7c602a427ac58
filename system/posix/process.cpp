#include "system/process.hpp"

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <thread>

#ifdef __GLIBC__
#include <malloc.h>
#endif
#ifdef __APPLE__
#include <crt_externs.h>
#include <mach-o/dyld.h>
#endif

namespace tileproof {

std::vector<std::string> start_process(int argc, char** argv) {
#ifdef __GLIBC__
  // Left to itself, glibc keeps freed blocks of up to 32 MiB in each thread, and --memory would be overrun.
  mallopt(M_MMAP_THRESHOLD, 4 << 20);
  mallopt(M_TRIM_THRESHOLD, 8 << 20);
#endif
  // The first process of a container gets only the signals that it handles.
  if (getpid() == 1) {
    for (const int stop : {SIGINT, SIGTERM}) std::signal(stop, [](int number) { _exit(128 + number); });
  }
  return {argv + std::min(argc, 1), argv + argc};
}

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

Path own_folder() {
  std::array<char, 4096> program{"/proc/self/exe"};
#ifdef __APPLE__
  std::uint32_t size = program.size();
  _NSGetExecutablePath(program.data(), &size);
#endif
  std::error_code code;
  return std::filesystem::canonical(program.data(), code).parent_path();
}

// A browser that starts now outlives the studio. It must neither hold its port nor share its Ctrl-C.
bool open_in_browser(const std::string& address) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, STDERR_FILENO, STDOUT_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
#ifdef __APPLE__
  std::string opener = "open";  // which has the system start the browser
  char** const variables = *_NSGetEnviron();
#else
  std::string opener = "xdg-open";
  char** const variables = environ;
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
#endif
#ifdef __GLIBC__
  posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
#endif

  std::string argument = address;
  const std::array<char*, 3> arguments{opener.data(), argument.data(), nullptr};
  pid_t process = 0;
  const int error = posix_spawnp(&process, opener.c_str(), &files, &attributes, arguments.data(), variables);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (error == 0) std::thread([process] { waitpid(process, nullptr, 0); }).detach();
  return error == 0;
}

void keep_port_to_itself(std::intptr_t socket) {
  const int yes = 1;
  setsockopt(static_cast<int>(socket), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
}

}  // namespace tileproof
