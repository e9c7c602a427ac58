#include <malloc.h>

#include "cli/command.hpp"

int main(int argc, char** argv) {
#ifdef __GLIBC__
  // Left to itself, glibc keeps freed blocks of up to 32 MiB in each thread, and --memory would be overrun.
  mallopt(M_MMAP_THRESHOLD, 4 << 20);
  mallopt(M_TRIM_THRESHOLD, 8 << 20);
#endif
  return tileproof::run_command_line(argc, argv);
}
