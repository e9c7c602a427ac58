// The studio's door, for a worker to call. web/page/worker.ts is its other side.
#include <optional>

#include "studio/door.hpp"

namespace {

std::optional<tileproof::Door> door;
std::string last_answer;

}  // namespace

// As `tileproof studio PATH`. The path must exist.
extern "C" void tileproof_studio_open(const char* path) {
  constexpr double seconds = 60;
  door.emplace(tileproof::StudioOptions{.path = path, .search = {.seconds = seconds}});
}

// The answer lasts until the next call.
extern "C" const char* tileproof_studio_call(const char* name, const char* question) {
  last_answer = door ? door->call(name, question) : R"({"error": "no folder is open"})";
  return last_answer.c_str();
}
