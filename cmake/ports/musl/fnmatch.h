/* POSIX's call, which the build for Windows takes from musl. */
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

enum { FNM_NOMATCH = 1 };
enum { FNM_PATHNAME = 1, FNM_NOESCAPE = 2, FNM_PERIOD = 4, FNM_LEADING_DIR = 8, FNM_CASEFOLD = 16 };
int fnmatch(const char* pattern, const char* name, int flags);

#ifdef __cplusplus
}
#endif
