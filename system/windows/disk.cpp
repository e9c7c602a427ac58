#include "system/disk.hpp"

#include "system/windows/win32.hpp"

namespace tileproof {
namespace {

// Excel keeps a sheet open for writing while it shows it, and must not keep us from reading.
constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

// `opened` may be a temporary file beside the path.
InputError last_error(const Path& path, const char* action, const Path& opened = {}) {
  const DWORD code = GetLastError();
  if (code == ERROR_SHARING_VIOLATION || code == ERROR_LOCK_VIOLATION)
    return disk_error(path, action, "another program has it open");
  if (code == ERROR_INVALID_NAME) return disk_error(path, action, "Windows does not allow this name");
  if (code == ERROR_PATH_NOT_FOUND &&
      absolute_path(opened.empty() ? path : opened).native().size() >= MAX_PATH)
    return disk_error(path, action, "its path is too long for Windows; use a shorter folder");
  return disk_error(path, action, {static_cast<int>(code), std::system_category()});
}

HANDLE handle_of(std::intptr_t number) { return reinterpret_cast<HANDLE>(number); }  // NOLINT: it was one

std::intptr_t open_with(const Path& path, DWORD access, DWORD share, DWORD creation, DWORD flags) {
  return reinterpret_cast<std::intptr_t>(
      CreateFileW(path.c_str(), access, share, nullptr, creation, flags, nullptr));
}

std::intptr_t open_for(const Path& path, OpenFile::Use use) {
  if (use == OpenFile::Use::read) return open_with(path, GENERIC_READ, share_all, OPEN_EXISTING, 0);
  if (use == OpenFile::Use::create) return open_with(path, GENERIC_WRITE, share_all, CREATE_NEW, 0);
  return open_with(path, FILE_APPEND_DATA, share_all, OPEN_ALWAYS, 0);
}

// It starts with \\?\C: on a disk, and with \\?\UNC\server on a mapped drive. Some drives give an empty one.
// Nothing if the path leads nowhere.
std::optional<std::wstring> final_name(const Path& path) {
  HANDLE opened = handle_of(open_with(path, 0, share_all, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS));
  if (opened == INVALID_HANDLE_VALUE) return std::nullopt;
  const win32::Handle owner(opened);
  return win32::filled_by(
      [&](wchar_t* buffer, DWORD size) { return GetFinalPathNameByHandleW(opened, buffer, size, 0); });
}

// By the same drive letter if it can be. Nothing if the path leads nowhere, or to a share that has no letter.
std::optional<Path> final_path(const Path& whole) {
  constexpr std::wstring_view prefix = LR"(\\?\)";
  const std::optional<std::wstring> name = final_name(whole);
  if (!name) return std::nullopt;
  if (!name->starts_with(prefix)) return whole;
  if (!name->starts_with(LR"(\\?\UNC\)")) return name->substr(prefix.size());
  std::wstring drive = final_name(whole.root_path()).value_or(L"");
  if (!drive.ends_with(L'\\')) drive += L'\\';
  if (!(*name + L'\\').starts_with(drive) || !drive.starts_with(prefix)) return std::nullopt;
  return whole.root_path() / name->substr(std::min(drive.size(), name->size()));
}

}  // namespace

OpenFile::OpenFile(const Path& path, Use use, const Path& shown)
    : shown_(shown.empty() ? path : shown), handle_(open_for(path, use)) {
  if (handle_of(handle_) == INVALID_HANDLE_VALUE)
    throw last_error(shown_, use == Use::read ? "read" : "write", path);
}

OpenFile::~OpenFile() { CloseHandle(handle_of(handle_)); }

std::size_t OpenFile::read(std::span<char> block) const {
  DWORD got = 0;
  const BOOL is_read =
      ReadFile(handle_of(handle_), block.data(), static_cast<DWORD>(block.size()), &got, nullptr);
  if (is_read == 0 && GetLastError() != ERROR_BROKEN_PIPE) throw last_error(shown_, "read");
  return got;
}

void OpenFile::write(std::string_view bytes) const {
  if (!win32::write_all(handle_of(handle_), bytes)) throw last_error(shown_, "write");
}

void OpenFile::sync() const {
  if (FlushFileBuffers(handle_of(handle_)) == 0) throw last_error(shown_, "write");
}

// A folder cannot be locked here. So this holds a file in it, which Windows removes however the process ends.
FolderLock::FolderLock(const Path& folder)
    : handle_(open_with(folder / ".tileproof-lock", GENERIC_WRITE, 0, OPEN_ALWAYS,
                        FILE_ATTRIBUTE_HIDDEN | FILE_FLAG_DELETE_ON_CLOSE)) {
  if (handle_of(handle_) != INVALID_HANDLE_VALUE) return;
  is_refused_ = GetLastError() == ERROR_SHARING_VIOLATION;
  if (!is_refused_) throw last_error(folder, "write");
}

FolderLock::~FolderLock() {
  if (!is_refused_) CloseHandle(handle_of(handle_));
}

// A file that is open cannot be replaced, and virus scanners and indexers open each new one for a moment.
void rename_over(const Path& from, const Path& to) {
  constexpr int tries = 40;
  constexpr DWORD pause_milliseconds = 50;
  for (int i = 0; i < tries; ++i) {
    if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0)
      return;
    if (GetLastError() != ERROR_ACCESS_DENIED && GetLastError() != ERROR_SHARING_VIOLATION)
      throw last_error(to, "write");
    Sleep(pause_milliseconds);
  }
  throw disk_error(to, "write", "it is read-only, or another program has it open");
}

void sync_folder_of(const Path& /*path*/) {}  // `rename_over` writes through

// OneDrive's files are reparse points too, but lie where they seem to.
bool is_link(const Path& path) {
  const DWORD attributes = GetFileAttributesW(path.c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) return false;
  const Path whole = absolute_path(path);
  const std::optional<Path> real = final_path(whole);
  const std::optional<Path> folder = final_path(whole.parent_path());
  return !real || !folder || lstrcmpiW(real->c_str(), (*folder / whole.filename()).c_str()) != 0;
}

// MinGW's std::filesystem takes \\server\share for a folder on this drive. We would miss the tileproof.yaml
// beside a level there, and judge it by other rules.
Path absolute_path(const Path& path) {
  const std::wstring whole = win32::filled_by(
      [&](wchar_t* buffer, DWORD size) { return GetFullPathNameW(path.c_str(), size, buffer, nullptr); });
  if (whole.starts_with(LR"(\\)"))
    throw InputError(path_text(path), {}, "this path has no drive letter; map the network folder to one");
  return whole;
}

std::optional<Path> real_path(const Path& path) {
  const Path whole = absolute_path(path);
  if (std::optional<Path> real = final_path(whole)) return real;
  const bool is_dead_link = GetFileAttributesW(whole.c_str()) != INVALID_FILE_ATTRIBUTES;
  if (is_dead_link || !whole.has_relative_path()) return std::nullopt;
  const std::optional<Path> folder = real_path(whole.parent_path());
  if (!folder) return std::nullopt;
  return *folder / whole.filename();
}

}  // namespace tileproof
