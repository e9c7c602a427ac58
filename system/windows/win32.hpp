#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <memory>
#include <string>
#include <string_view>

// What the files for Windows share. Its calls take UTF-16, and all our text is UTF-8.
namespace tileproof::win32 {

inline std::wstring wide(std::string_view text) {
  std::wstring result(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): it is given the size
  result.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, result.data(), size));
  return result;
}

inline std::string narrow(std::wstring_view text) {
  constexpr int most_growth = 3;
  const int size = static_cast<int>(text.size());
  std::string result(most_growth * text.size(), '\0');
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): it is given the size
  result.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), size, result.data(), most_growth * size, nullptr,
                                    nullptr));
  return result;
}

// The text that `fill(buffer, size)` gives by returning its length. No path or variable is longer than this.
template <class Fill>
std::wstring filled_by(const Fill& fill) {
  constexpr DWORD longest = 32'768;
  std::wstring text(longest, L'\0');
  const DWORD length = fill(text.data(), longest);
  return text.substr(0, length < longest ? length : 0);
}

inline bool write_all(HANDLE file, std::string_view bytes) {
  for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
    if (WriteFile(file, bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr) == 0) return false;
  }
  return true;
}

struct Closer {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, Closer>;

}  // namespace tileproof::win32
