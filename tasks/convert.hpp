#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "tasks/levels.hpp"

namespace tileproof {

enum class Dialect : std::uint8_t { json, yaml, sheep };

struct ConvertRequest {
  std::string path;
  Dialect to = Dialect::json;
  std::string out;  // a file for a file, and a folder for a folder or a pack
  bool strip = false;
  bool force = false;
  Reading reading;
};

// Without `out`, the text goes to `print`. What a format cannot hold is a warning.
Tally convert(const ConvertRequest& request, const std::function<void(const std::string&)>& print,
              const Listener& listener);

// Adds what the dialect cannot hold to the level's `dropped`.
std::string level_text(Level& level, Dialect dialect);

// Refuses to replace `input`, and without `force` any other file that does not hold this very text.
void write_new_file(const Path& path, const std::string& text, const Path& input, bool force);

}  // namespace tileproof
