#include "system/process.hpp"

#include "system/windows/win32.hpp"
// These need windows.h.
#include <shellapi.h>
#include <winsock2.h>

// The C runtime's own parser of the command line, which MinGW's headers leave out.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" int __wgetmainargs(int* count, wchar_t*** arguments, wchar_t*** variables, int expand, int* mode);

namespace tileproof {
namespace {

// At once, as a signal would. Windows' own handler runs clean-up that can wait for a thread it has killed.
BOOL WINAPI end_on_interrupt(DWORD /*event*/) {
  constexpr UINT interrupted = 130;
  return TerminateProcess(GetCurrentProcess(), interrupted);
}

}  // namespace

// `argv` is in the user's code page, which may lack a file's letters. No shell here expands `*.json`.
std::vector<std::string> start_process(int /*argc*/, char** /*argv*/) {
  SetConsoleCtrlHandler(end_on_interrupt, TRUE);
  int count = 0;
  wchar_t** words = nullptr;
  wchar_t** variables = nullptr;
  int mode = 0;
  __wgetmainargs(&count, &words, &variables, TRUE, &mode);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(win32::narrow(words[i]));
  return arguments;
}

std::string environment(const char* name) {
  return win32::narrow(win32::filled_by([&](wchar_t* buffer, DWORD size) {
    return GetEnvironmentVariableW(win32::wide(name).c_str(), buffer, size);
  }));
}

Path own_folder() {
  static const wchar_t within_this_module = 0;
  HMODULE module = nullptr;
  GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                     &within_this_module, &module);
  const auto name = [&](wchar_t* buffer, DWORD size) { return GetModuleFileNameW(module, buffer, size); };
  return Path(win32::filled_by(name)).parent_path();
}

bool open_in_browser(const std::string& address) {
  constexpr std::intptr_t last_error_code = 32;
  HINSTANCE result =
      ShellExecuteW(nullptr, L"open", win32::wide(address).c_str(), nullptr, nullptr, SW_SHOWNORMAL);
  return reinterpret_cast<std::intptr_t>(result) > last_error_code;
}

// SO_REUSEADDR would here let any program take the port over.
void keep_port_to_itself(std::intptr_t socket) {
  const BOOL yes = TRUE;
  setsockopt(socket, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, reinterpret_cast<const char*>(&yes), sizeof yes);
}

}  // namespace tileproof
